import { violations } from '../support/accessibility.ts'
import { expect, test } from '../support/browser.ts'
import { must, randomAddress } from '../support/client.ts'
import { sql } from '../support/database.ts'
import { blockedCheckout } from '../support/fraud.ts'
import { admin, editor, newCustomer } from '../support/people.ts'

test('an admin finds a blocked order on a phone and unblocks it', async ({ page, logInAs }) => {
  const { customer, order } = await blockedCheckout('<b>Zoë</b> 🎂')
  await logInAs(await admin())
  await page.setViewportSize({ width: 320, height: 700 })
  await page.goto('/admin/security')
  await expect(page.getByRole('heading', { name: 'Security Dashboard' })).toBeVisible()
  await expect(page.getByLabel('Time range')).toHaveValue('24h')

  const row = page.getByRole('listitem').filter({ hasText: order.number })
  for (const text of [
    'CRITICAL',
    'Score 100/100',
    'BLOCKED',
    '<b>Zoë</b> 🎂',
    '$49.99',
    'Earlier disputes',
  ]) {
    await expect(row).toContainText(text)
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320)
  expect(await violations(page, { everyRule: true })).toEqual([])

  await row.getByRole('button', { name: 'Release' }).click()
  await page.getByRole('button', { name: 'Release the order' }).press('Enter')
  await expect(row).toContainText('RELEASED')
  await expect(row).toBeFocused()
  await must(customer.post(`/api/orders/${order.id}/checkout`))
})

test('an admin widens the range, pages through events and reads why a file was refused', async ({
  page,
  logInAs,
}) => {
  const address = randomAddress()
  await sql(
    `insert into security_events (event_type, ip_address, created_at)
     select 'account_locked', $1, now() - interval '3 days' from generate_series(1, 45)`,
    [address],
  )
  const name = `notes-${address}.mp3`
  const file = { name, mimeType: 'audio/mpeg', buffer: Buffer.alloc(2560, 'words ') }
  const fields = { title: 'Notes', genre: 'pop', mood: 'happy', occasion: 'wedding' }
  await (await editor()).upload('/api/samples', file, fields)

  await logInAs(await admin())
  await page.goto('/admin/security')
  await page.getByLabel('Time range').selectOption({ label: 'Last 7 Days' })
  await page.getByRole('tab', { name: 'Security Events' }).click()
  await page.getByLabel('Event type').selectOption({ label: 'Account locked' })
  await page.getByRole('button', { name: 'Next' }).click()
  await expect(page.getByText(/^Page 2 of/)).toBeVisible()
  await expect(page.getByText(address).first()).toBeVisible()
  await page.getByRole('button', { name: 'Previous' }).press('Enter')
  await expect(page.getByRole('navigation', { name: 'Pages' })).toBeFocused()

  await page.getByRole('tab', { name: 'Security Events' }).press('ArrowRight')
  const row = page.getByRole('listitem').filter({ hasText: name })
  for (const text of ['REJECTED', 'audio/mpeg · 2.50 KB', 'Please select a valid audio file']) {
    await expect(row).toContainText(text)
  }
  await sql('delete from security_events where ip_address = $1', [address])
})

test('an admin whose connection drops is told so, and refreshes', async ({
  page,
  logInAs,
  allow,
}) => {
  allow(/ERR_FAILED/)
  await logInAs(await admin())
  const asked = []
  page.on(
    'request',
    (request) =>
      request.url().endsWith('/security-monitor') && asked.push(request.postDataJSON().action),
  )
  await page.route('**/api/security-monitor', (route) => route.abort())
  await page.goto('/admin/security')
  await expect(page.getByText('Failed to load security data')).toBeVisible()
  await expect.poll(() => asked).toEqual(['get_metrics', 'get_alerts'])
  await page.unrouteAll()
  await page.getByRole('button', { name: 'Refresh' }).click()
  await expect(page.getByText('Security data refreshed')).toBeVisible()
  await expect(page.getByRole('heading', { name: 'Failed Logins' })).toBeVisible()
})

test('a customer is sent home from the security dashboard', async ({ page, logInAs }) => {
  await logInAs(await newCustomer())
  await page.goto('/admin/security')
  await expect(page).toHaveURL('/')
  await expect(page.getByText('Access denied', { exact: true })).toBeVisible()
})
