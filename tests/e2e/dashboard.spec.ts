import { violations } from '../support/accessibility.ts'
import { expect, test } from '../support/browser.ts'
import { payWith, press, writeStory } from '../support/builder.ts'
import { sql } from '../support/database.ts'
import { aDeliveredOrder, aPaidOrder, aPendingOrder } from '../support/order-states.ts'
import { newCustomer } from '../support/people.ts'
import { CARDS } from '../support/simulator.ts'

test('a customer discards one unpaid order, pays another, then cancels it for a refund', async ({
  page,
  logInAs,
}) => {
  const { customer } = await aPendingOrder({ recipientName: 'Dad' })
  const wanted = await aPendingOrder({ customer, recipientName: 'Gran' })
  await logInAs(customer)
  await page.goto('/dashboard')
  await expect(page.locator('main dl')).toHaveText('Total Orders0In Progress0Completed0')

  await page.getByRole('article', { name: 'Dad' }).getByRole('button', { name: 'Discard' }).click()
  await page.getByRole('button', { name: 'Discard Order' }).press('Enter')
  await expect(page.getByRole('article')).toHaveCount(1)
  await expect(page.getByRole('article', { name: 'Gran' })).toBeFocused()

  await press(page, 'Pay Now')
  await payWith(page, CARDS.pays)
  await page.getByRole('link', { name: 'View Dashboard' }).click()
  await expect(page.locator('main dl')).toHaveText('Total Orders1In Progress1Completed0')

  await press(page, 'View Details')
  await expect(page.getByRole('dialog')).toContainText(/Order placed.*Payment received/)
  expect(await violations(page)).toEqual([])
  await press(page, 'Cancel Order')
  await expect(page.getByText(/\$49\.99 goes back to your/)).toBeVisible()
  await press(page, 'Cancel and Refund')
  await expect(page.getByRole('article')).toContainText('$49.99 was refunded')
  expect(await wanted.read()).toMatchObject({ status: 'cancelled', amountRefunded: 4999 })

  await press(page, 'View Details')
  await page.getByRole('link', { name: 'View Receipt' }).click()
  await page.emulateMedia({ media: 'print' })
  await expect(page.getByRole('article')).toContainText(/Total paid\$49\.99Refunded−\$49\.99/)
  await expect(page.getByRole('banner')).toBeHidden()
})

test('a customer downloads their song and reviews it once', async ({ page, logInAs }) => {
  const order = await aDeliveredOrder({ recipientName: '<b>Mum</b>' })
  await logInAs(order.customer)
  await page.goto('/dashboard')
  await expect(page.getByRole('heading', { name: 'A song for <b>Mum</b>' })).toBeVisible()

  expect(await violations(page)).toEqual([])

  const download = page.waitForEvent('download')
  await page.getByRole('link', { name: 'Download Song' }).click()
  expect((await download).suggestedFilename()).toMatch(/Mum.*\.mp3$/)
  await expect.poll(async () => (await order.read()).downloadedAt).toBeTruthy()

  await press(page, 'Leave a Review')
  await press(page, 'Submit Review')
  await expect(page.getByRole('alert')).toHaveText([
    'Please select a rating',
    'Comment is required',
  ])
  await page.getByRole('radio', { name: '4 stars' }).check()
  await page.getByLabel('Your review').fill('She played it three times.')
  await expect(page.getByLabel('Your name')).toHaveValue('Test')
  await press(page, 'Submit Review')
  await expect(
    page.getByText('Review submitted! It will appear after admin approval.'),
  ).toBeVisible()
  await expect(page.getByRole('button', { name: 'Leave a Review' })).toBeHidden()
  // Someone with a mouse is left alone when their button goes.
  await page.evaluate(() => new Promise(requestAnimationFrame))
  await expect(page.locator(':focus')).toHaveCount(0)
  expect(
    await sql('select rating::int, approved from reviews where order_id = $1', [order.id]),
  ).toEqual([{ rating: 4, approved: false }])
})

test("the dashboard allows a retry, keeps others' orders shut, and logs out without a trace", async ({
  page,
  logInAs,
  allow,
}) => {
  allow(404, 503)
  const [customer, others] = await Promise.all([newCustomer(), aPaidOrder()])
  await logInAs(customer)
  await writeStory(page)

  await page.route('**/api/my-orders?*', (route) => route.fulfill({ status: 503 }), { times: 1 })
  await page.goto(`/dashboard?order=${others.id}`)
  await expect(page.getByRole('dialog')).toContainText('This order is not in your account')
  await page.keyboard.press('Escape')
  await expect(page.getByText('Failed to load orders')).toBeVisible()
  await press(page, 'Try Again')
  await expect(page.getByText('No orders yet')).toBeVisible()

  await page.getByRole('main').getByRole('button', { name: 'Logout' }).click()
  await expect(page).toHaveURL('/')
  expect(await page.evaluate(() => localStorage.getItem('pendingOrder'))).toBeNull()
  await page.goto('/dashboard')
  await expect(page).toHaveURL('/auth')
})
