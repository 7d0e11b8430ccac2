import type { Page } from 'playwright/test'
import { expect, test as base } from '../support/browser.ts'
import {
  expectStep,
  openBuilder,
  payWith,
  press,
  reachReview,
  STORY,
  writeStory,
} from '../support/builder.ts'
import { must } from '../support/client.ts'
import { sql } from '../support/database.ts'
import { addDispute } from '../support/fraud.ts'
import { aPaidOrder, aPendingOrder } from '../support/order-states.ts'
import { payments } from '../support/orders.ts'
import { newCustomer, type Person } from '../support/people.ts'
import { CARDS } from '../support/simulator.ts'

const test = base.extend<{ customer: Person }>({
  customer: async ({ logInAs }, use) => {
    const customer = await newCustomer()
    await logInAs(customer)
    await use(customer)
  },
})

const heading = (page: Page, name: string) => page.getByRole('heading', { name, level: 1 })
const storedDraft = (page: Page) => page.evaluate(() => localStorage.getItem('pendingOrder'))

async function statuses(customer: Person) {
  const { docs } = await must(customer.get('/api/orders?depth=0'))
  return docs.map(({ status }: any) => status)
}

test('each of the four test cards does what the test guide says', async ({
  page,
  customer,
  allow,
}) => {
  allow(402)
  for (const card of [CARDS.pays, CARDS.mastercard]) {
    await page.goto((await aPendingOrder({ customer })).url)
    await payWith(page, card)
    await expect(heading(page, 'Payment Successful')).toBeVisible()
  }

  await page.goto((await aPendingOrder({ customer })).url)
  await payWith(page, CARDS.declined)
  await expect(page.getByText(/declined/i).first()).toBeVisible()
  expect(await statuses(customer)).toEqual(['pending', 'paid', 'paid'])

  await payWith(page, CARDS.challenged)
  await press(page, 'Approve')
  await expect(heading(page, 'Payment Successful')).toBeVisible()
  expect(await statuses(customer)).toEqual(['paid', 'paid', 'paid'])
})

test('a customer who leaves the payment page twice still pays for one order', async ({
  page,
  customer,
  otherBrowser,
}) => {
  await reachReview(page)
  await press(page, 'Complete Order')
  await expect(page.getByLabel('Card number')).toBeVisible()
  await page.goBack()
  await press(page, 'Complete Order')
  await page.getByRole('link', { name: 'Back to the shop' }).click()
  await page.reload()
  const cancelledPage = page.url()
  await press(page, 'Try Payment Again')
  await payWith(page, CARDS.pays)
  await expect(heading(page, 'Payment Successful')).toBeVisible()
  await expect(page.locator('.sleeve')).toContainText('Mum')
  await expect.poll(() => storedDraft(page)).toBeNull()
  expect(await statuses(customer)).toEqual(['paid'])

  const stranger = await otherBrowser()
  await stranger.goto(page.url())
  await expect(heading(stranger, 'Payment Successful')).toBeVisible()
  await expect(stranger.getByRole('main')).not.toContainText('Mum')

  await page.goto(cancelledPage)
  await expect(heading(page, 'This order has been paid')).toBeVisible()
})

test('after a cancelled payment the draft is there, until Return Home discards it with its order', async ({
  page,
  customer,
}) => {
  await reachReview(page)
  await press(page, 'Complete Order')
  await page.getByRole('link', { name: 'Back to the shop' }).click()
  await page.getByRole('link', { name: 'Return to Order Builder' }).click()
  await expect(page.getByText(STORY)).toBeVisible()

  await page.goBack()
  await press(page, 'Return Home')
  await expect(page).toHaveURL('/')
  expect(await statuses(customer)).toEqual(['cancelled'])
  expect(await storedDraft(page)).toBeNull()
  expect((await customer.get('/api/draft')).body.draft).toBeNull()

  await page.goto('/payment-cancelled')
  await press(page, 'Try Payment Again')
  await expect(page.getByText('Order data not found. Please start a new order.')).toBeVisible()
  await expect(page).toHaveURL(/\/order-builder/)
})

test('a tab closed at payment still gives a paid order, and no draft to pay twice', async ({
  page,
  context,
  customer,
}) => {
  await reachReview(page)
  await press(page, 'Complete Order')
  await expect(page.getByLabel('Card number')).toBeVisible()
  const sessionId = page.url().split('/').at(-1)
  await page.close()
  await payments().pay(sessionId)
  await expect.poll(() => statuses(customer)).toEqual(['paid'])

  const later = await context.newPage()
  await openBuilder(later)
  await expectStep(later, 'Occasion')
  expect(await storedDraft(later)).toBeNull()
})

test('while Stripe is down the customer is told, keeps the draft, and pays afterwards', async ({
  page,
  customer,
  allow,
}) => {
  allow(503)
  await reachReview(page)
  const recover = await payments().turnOn({ scope: customer.email, api: 'down' })
  try {
    await press(page, 'Complete Order')
    await expect(page.getByRole('alert')).toHaveText(
      'Failed to create checkout session. Please try again.',
    )
    await expect(page.getByText(STORY)).toBeVisible()
  } finally {
    await recover()
  }
  await press(page, 'Complete Order')
  await expect(page.getByLabel('Card number')).toBeVisible()
  expect(await statuses(customer)).toEqual(['pending'])
})

test('a price that changed while the builder was open is seen before paying', async ({
  page,
  customer,
  allow,
}) => {
  allow(409)
  await reachReview(page)
  // Straight into the database, so that no rebuild of the site slows the other tests.
  const raise = (cents: number) =>
    sql(`update packages set price = price + $1 where key = 'premium'`, [cents])
  await raise(500)
  try {
    await press(page, 'Complete Order')
    await expect(page.getByRole('alert')).toContainText('your total is now $54.99')
    await expect(page.locator('main form')).not.toContainText('$49.99')
    expect(await statuses(customer)).toEqual([])
    await press(page, 'Complete Order')
    await expect(page.getByRole('button', { name: 'Pay $54.99' })).toBeVisible()
  } finally {
    await raise(-500)
  }
})

test('the success page says what is wrong with a payment that it cannot confirm', async ({
  page,
  customer,
}) => {
  await page.goto('/payment-success')
  await expect(page.getByText('Invalid payment session')).toBeVisible()

  const { sessionId } = await aPendingOrder({ customer })
  await page.goto(`/payment-success?session_id=${sessionId}`)
  await expect(page.getByText('This payment has not been completed.')).toBeVisible()

  const recover = await payments().turnOn({ scope: customer.email, api: 'down', webhooks: 'drop' })
  try {
    await payments().pay(sessionId)
    await page.reload()
    await expect(heading(page, 'Payment Received, but Error Occurred')).toBeVisible()
    await expect(page.getByText('Failed to verify payment')).toBeVisible()
    await expect(page.getByText('We are still confirming your payment')).toBeVisible()
    await expect(page.getByText('Payment verification failed')).toHaveCount(0)
  } finally {
    await recover()
  }
  await press(page, 'Check Again')
  await expect(heading(page, 'Payment Successful')).toBeVisible()
})

test('the success page tells of a payment page that expired, and of money on its way back', async ({
  page,
  customer,
}) => {
  const abandoned = await aPendingOrder({ customer })
  await payments().stripe.checkout.sessions.expire(abandoned.sessionId)
  await page.goto(`/payment-success?session_id=${abandoned.sessionId}`)
  await expect(heading(page, 'The payment page has expired')).toBeVisible()

  const cancelled = await aPaidOrder({ customer })
  await must(customer.post(`/api/orders/${cancelled.id}/cancel`))
  await page.goto(`/payment-success?session_id=${cancelled.sessionId}`)
  await expect(heading(page, 'Your payment is being returned')).toBeVisible()
})

test('a customer hears of a withdrawn add-on and of a held order, and keeps the draft', async ({
  page,
  customer,
  allow,
}) => {
  allow(400, 409)
  await writeStory(page)
  await press(page, 'Continue')
  await page.getByRole('checkbox', { name: 'Extra Verse' }).check()
  await press(page, 'Continue')
  await expectStep(page, 'Review')
  const sell = (active: boolean) =>
    sql(`update add_ons set active = $1 where key = 'extra-verse'`, [active])
  await sell(false)
  try {
    await press(page, 'Complete Order')
    await expect(page.getByText('we have taken it off your order')).toBeVisible()
    await expect(page.getByRole('alert')).toContainText('Your order has changed')
    await expect(page.locator('main form')).not.toContainText('$64.99')
  } finally {
    await sell(true)
  }

  await Promise.all([addDispute(customer), addDispute(customer)])
  await press(page, 'Complete Order')
  await expect(page.getByRole('alert')).toContainText('take a quick look at this order')
  expect(await storedDraft(page)).toContain(STORY)
})
