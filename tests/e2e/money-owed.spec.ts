import { expect, test } from '../support/browser.ts'
import { letTimePass } from '../support/clock.ts'
import { waitForMail } from '../support/inbox.ts'
import { aDeliveredOrder, aPaidOrder, aPendingOrder } from '../support/order-states.ts'
import { payments } from '../support/orders.ts'
import { admin } from '../support/people.ts'

test('while Stripe is unreachable, the success page and the dashboard both say that the payment is being confirmed', async ({
  page,
  logInAs,
}) => {
  const { customer, sessionId, id } = await aPendingOrder()
  await logInAs(customer)
  const recover = await payments().turnOn({ scope: id, api: 'down', webhooks: 'drop' })
  try {
    await payments().pay(sessionId)
    await page.goto(`/payment-success?session_id=${sessionId}`)
    await expect(page.getByText('confirming your payment')).toBeVisible()
    await page.goto('/dashboard')
    await expect(page.getByText('confirming your payment')).toBeVisible()
    await expect(page.getByRole('button', { name: /Pay Now|Discard/ })).toHaveCount(0)
  } finally {
    await recover()
  }
  await letTimePass(id, { hours: 1 })
  await expect(page.getByText('Your story is with us.')).toBeVisible()
})

test('a refund is shown as owed to admin and customer until it has gone back', async ({
  page,
  logInAs,
  otherBrowser,
}) => {
  const { customer, id } = await aPaidOrder()
  await payments().turnOn({ scope: id, balance: 'low' })
  await logInAs(await admin())
  const dashboard = await otherBrowser(customer)

  await test.step('it is pending, and nobody is told that it was made', async () => {
    await page.goto(`/cms/collections/orders/${id}`)
    await page.getByRole('button', { name: 'Refund', exact: true }).click()
    await page.getByLabel('Amount in dollars').fill('10')
    await page.getByLabel('Reason').fill('Goodwill')
    await page.getByRole('button', { name: 'Refund', exact: true }).click()
    // Once as the toast, and once on the ticket.
    await expect(page.getByText('The refund of $10.00 has been started')).toHaveCount(2)
    await expect(page.getByText('Refund made')).toHaveCount(0)
    await dashboard.goto('/dashboard')
    await expect(dashboard.getByText('A refund of $10.00 is under way')).toBeVisible()
  })

  await test.step('it fails, and the account cannot be deleted', async () => {
    const [refund] = (await payments().books(id)).refunds
    await payments().control(`/refunds/${refund.id}`, { status: 'failed' })
    await waitForMail(customer.email, 'did not go through')
    await dashboard.reload()
    await expect(dashboard.getByText('We owe you $10.00')).toBeVisible()
    await dashboard.goto('/account')
    await dashboard.getByRole('button', { name: 'Delete My Account' }).click()
    await expect(dashboard.getByRole('dialog')).toContainText('A refund of $10.00')
  })

  await test.step('the admin pays it back another way', async () => {
    await page.reload()
    await page.getByRole('button', { name: 'Close what is owed' }).click()
    await page.getByLabel('Reason').fill('Bank transfer')
    await page.getByRole('button', { name: 'Close what is owed' }).click()
    await expect(page.getByText('$10.00 · Refunded · Bank transfer')).toBeVisible()
    await dashboard.goto(`/receipt?order=${id}`)
    await expect(dashboard.getByRole('article')).toContainText('Refunded−$10.00')
  })
})

test('a customer gives up a print in order to delete their account', async ({
  page,
  logInAs,
  allow,
}) => {
  allow(409)
  const { customer } = await aDeliveredOrder({ addOns: ['lyrics-print'] })
  await logInAs(customer)
  await page.goto('/account')
  await page.getByRole('button', { name: 'Delete My Account' }).click()
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('Framed Lyrics Print')
  await dialog.getByLabel('Current Password').fill(customer.password)
  const readAgain = page.waitForResponse('**/api/users/still-owed')
  await dialog.getByRole('button', { name: 'Delete for Good' }).click()
  await expect(dialog.getByRole('alert')).toContainText('The shop still owes')
  await readAgain

  await dialog.getByLabel('I give this up').check()
  await dialog.getByRole('button', { name: 'Delete for Good' }).click()
  await expect(page.getByText('Your account has been deleted')).toBeVisible()
})
