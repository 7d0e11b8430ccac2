import { readFileSync } from 'node:fs'
import { audioFile } from '../support/audio-files.ts'
import { expect, test } from '../support/browser.ts'
import { waitForMail } from '../support/inbox.ts'
import { aPaidOrder } from '../support/order-states.ts'
import { admin, newCustomer, visitor } from '../support/people.ts'
import { control } from '../support/shop.ts'

test('a customer who opens Manage Orders is sent home with a refusal', async ({
  page,
  logInAs,
}) => {
  await logInAs(await newCustomer())
  await page.goto('/admin/orders')
  await expect(page).toHaveURL('/')
  await expect(page.getByText('Access Denied')).toBeVisible()
})

test('an admin finds an order, delivers it while mail is down, previews, resends and exports', async ({
  page,
  logInAs,
  allow,
}) => {
  allow(400)
  const order = await aPaidOrder({ recipientName: 'Tía Inés' })
  await waitForMail(order.customer.email, /receipt/i)
  await logInAs(await admin())
  const ticket = page.getByRole('dialog')

  await test.step('the admin finds the order by the customer’s address', async () => {
    await page.goto('/admin/orders')
    await page.getByLabel('Search orders').fill(order.customer.email)
    await expect(page.getByText('1 order', { exact: true })).toBeVisible()
    await page.getByRole('button', { name: 'Upload song' }).click()
  })

  await test.step('a file that is no song is refused', async () => {
    await ticket.getByLabel('Title').fill('La casa azul')
    await ticket.getByLabel('Song file').setInputFiles({
      name: 'notes.mp3',
      mimeType: 'audio/mpeg',
      buffer: Buffer.from('Not a song'),
    })
    await ticket.getByRole('button', { name: 'Deliver song' }).click()
    await expect(ticket.getByText('Upload Failed')).toBeVisible()
    await expect(ticket.getByText('Please upload an MP3, WAV, or M4A file.')).toBeVisible()
  })

  await test.step('the song is delivered while mail is down', async () => {
    await control('inbox/stop')
    try {
      await ticket.getByLabel('Song file').setInputFiles(audioFile('m4a'))
      await ticket.getByRole('button', { name: 'Deliver song' }).press('Enter')
      await expect(ticket.getByText('Upload Successful')).toBeVisible()
      await expect(ticket.getByText('the customer must be notified manually')).toBeVisible()
    } finally {
      await control('inbox/start')
    }
    await expect(ticket.getByText('La casa azul', { exact: true })).toBeVisible()
    await expect(ticket.getByRole('group').filter({ hasText: 'Replace the file' })).toBeFocused()
  })

  await test.step('the mail is sent again', async () => {
    await ticket.getByRole('button', { name: 'Resend' }).click()
    await waitForMail(order.customer.email, 'Your song is ready')
  })

  await test.step('the preview plays without a login', async () => {
    await ticket.getByRole('button', { name: 'Preview song' }).press('Enter')
    await expect(ticket.getByRole('link', { name: 'Open preview' })).toBeFocused()
    const preview = await ticket.getByRole('link', { name: 'Open preview' }).getAttribute('href')
    expect((await visitor().get(preview)).headers.get('content-type')).toBe('audio/mpeg')
  })

  await test.step('the order is listed as completed, and exported', async () => {
    await ticket.getByRole('button', { name: 'Close' }).click()
    await expect(page.getByRole('listitem').filter({ hasText: 'Tía Inés' })).toContainText(
      'Completed',
    )
    const saving = page.waitForEvent('download')
    await page.getByRole('link', { name: 'Export CSV' }).click()
    expect(readFileSync(await (await saving).path(), 'utf8')).toContain('"Tía Inés"')
  })
})

test('in the CMS an admin reads the ticket, starts the work, refunds a part, keeps a note and cancels', async ({
  page,
  logInAs,
}) => {
  const order = await aPaidOrder({ story: 'We met on the night ferry.' })
  await logInAs(await admin())
  await page.goto(`/cms/collections/orders/${order.id}`)
  await expect(page.getByText('We met on the night ferry.')).toBeVisible()
  await page.getByRole('button', { name: 'Start work' }).press('Enter')
  await expect(page.locator('.ticket-status')).toHaveText('In Progress')
  await expect(page.locator('.ticket > .ticket-buttons')).toBeFocused()

  await page.getByRole('button', { name: 'Refund' }).click()
  await page.getByLabel('Amount in dollars').fill('$10.50')
  await page.getByLabel('Reason').fill('A day late')
  await page.getByLabel('Reason').press('Enter')
  await expect(page.getByRole('link', { name: '$10.50 · Refunded' })).toBeVisible()

  await page.getByLabel('Internal notes').fill('Phoned on Monday')
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByText('Updated successfully')).toBeVisible()
  expect(await order.read()).toMatchObject({ status: 'in_progress', amountRefunded: 1050 })

  await page.getByRole('button', { name: 'Cancel order' }).click()
  await expect(page.getByText('$39.49 goes back to the card')).toBeVisible()
  await page.getByLabel('Reason').fill('Asked by phone')
  await page.getByRole('button', { name: 'Cancel order' }).click()
  await expect(page.locator('.ticket-status')).toHaveText('Cancelled')
  expect((await order.read()).amountRefunded).toBe(4999)
})

test("an admin can also deliver through the Songs collection's own form", async ({
  page,
  logInAs,
}) => {
  const order = await aPaidOrder()
  const { number } = await order.read()
  await logInAs(await admin())
  await page.goto('/cms/collections/songs/create')
  await page.locator('#field-order').getByRole('combobox').fill(number)
  await page.getByRole('option', { name: number }).click()
  await page.locator('input[type=file]').setInputFiles(audioFile('wav'))
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByText('Upload Successful')).toBeVisible()
  expect((await order.read()).status).toBe('completed')
})
