import type { Page } from 'playwright/test'
import { artistWithLogin } from '../support/artists.ts'
import { expect, test } from '../support/browser.ts'
import { expectStep, openBuilder, payWith, press, reachReview, STORY } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { sql } from '../support/database.ts'
import { linkIn, waitForMail } from '../support/inbox.ts'
import { aPendingOrder } from '../support/order-states.ts'
import { admin, logIn, newCustomer } from '../support/people.ts'
import { CARDS } from '../support/simulator.ts'

const follow = (page: Page, name: string) => page.getByRole('link', { name }).click()
const ordersOf = ({ id }) =>
  sql(
    'select recipient_name as name, status, total_price::int as total from orders where user_id = $1 order by created_at',
    [id],
  )

async function leavePayment(page: Page, words = {}) {
  await reachReview(page, words)
  await press(page, 'Complete Order')
  await follow(page, 'Back to the shop')
}

for (const button of ['Try Payment Again', 'Pay Now']) {
  test(`${button} pays for a correction that was made a moment ago`, async ({ page, logInAs }) => {
    const customer = await newCustomer()
    await logInAs(customer)
    await leavePayment(page, { recipientName: 'Catherine' })
    const cancelledPage = page.url()
    await follow(page, 'Return to Order Builder')
    await expect(page.getByText(/This is your unpaid order/)).toBeVisible()
    await press(page, 'Edit story')
    await page.getByLabel('Recipient name').fill('Kathryn')
    await press(page, 'Return to Review')
    await press(page, 'Edit package')
    await page.getByRole('radio', { name: /^Basic/ }).check()

    await page.goto(button === 'Pay Now' ? '/dashboard' : cancelledPage)
    if (button === 'Pay Now')
      await expect(page.getByRole('article', { name: 'A song for Kathryn' })).toContainText(
        '$24.99',
      )
    await press(page, button)
    await payWith(page, CARDS.pays)
    await expect(page.getByRole('heading', { name: 'Payment Successful' })).toBeVisible()
    expect(await ordersOf(customer)).toEqual([
      { name: 'Catherine', status: 'cancelled', total: 4999 },
      { name: 'Kathryn', status: 'paid', total: 2499 },
    ])
    await openBuilder(page)
    await expectStep(page, 'Occasion')
    await expect(page.getByText('unfinished songs')).toBeHidden()
  })
}

test('Mum’s order waits while Dad’s is written in another tab, and outlasts a logout', async ({
  page,
  context,
  logInAs,
  otherBrowser,
}) => {
  const customer = await newCustomer()
  const elsewhere = await otherBrowser(await logIn(customer))
  await logInAs(customer)
  await leavePayment(page)
  await follow(page, 'Return to Order Builder')
  await expectStep(page, 'Review')

  const tab = await context.newPage()
  await tab.goto('/dashboard')
  await follow(tab, 'Create New Song')
  await expect(tab.getByRole('link', { name: 'A song for Mum' })).toBeVisible()
  await expectStep(tab, 'Occasion')
  await reachReview(tab, { recipientName: 'Dad', story: 'He mends bicycles.' })
  await expect(page.getByText(STORY)).toBeVisible()
  await page.reload()
  await expect(page.getByText(STORY)).toBeVisible()

  await tab.goto('/dashboard')
  // The logout would refuse a request for drafts that either tab still had under way.
  for (const each of [page, tab]) await each.waitForLoadState('networkidle')
  await tab
    .getByRole('main')
    .getByRole('button', { name: /^Log ?out/i })
    .click()
  await expect(tab).toHaveURL('/')
  await expect(page.getByText(STORY)).toBeHidden()
  expect(await tab.evaluate(() => localStorage.getItem('pendingOrder'))).toBeNull()

  await elsewhere.goto('/dashboard')
  await follow(elsewhere, 'Continue A song for Dad')
  await expect(elsewhere.getByText('He mends bicycles.')).toBeVisible()
  await elsewhere.goto('/dashboard')
  await press(elsewhere, 'Erase A song for Dad')
  await press(elsewhere, 'Erase Draft')
  await expect(elsewhere.getByText('Unfinished songs')).toBeHidden()
  expect(await ordersOf(customer)).toEqual([{ name: 'Mum', status: 'pending', total: 4999 }])
})

test('a new password in another browser leads to the story, beside the one that the account had', async ({
  page,
  otherBrowser,
}) => {
  const customer = await newCustomer()
  const earlier = { id: crypto.randomUUID(), editedAt: Date.now() + 1000, recipientName: 'Gran' }
  await must(customer.post('/api/draft', { ...earlier, story: 'She knits.' }))
  await reachReview(page)
  await press(page, 'Complete Order')
  await page.getByRole('tab', { name: 'Login' }).click()
  await press(page, 'Forgot password?')
  await page.getByLabel('Email').fill(customer.email)
  await press(page, 'Send Reset Link')

  const phone = await otherBrowser()
  await phone.goto(linkIn(await waitForMail(customer.email, 'Reset your password'), 'recovery'))
  for (const label of ['New Password', 'Confirm Password'])
    await phone.getByLabel(label).fill('quite a new password')
  await press(phone, 'Update Password')
  await expect(phone.getByText(STORY)).toBeVisible()
  await expect(phone.getByRole('link', { name: 'A song for Gran' })).toBeVisible()
})

test('Pay Now leads to another artist when the chosen one has no room', async ({
  page,
  logInAs,
  allow,
}) => {
  allow(400)
  const { artistId } = await artistWithLogin()
  const { customer } = await aPendingOrder({ artistId })
  await must((await admin()).patch(`/api/artists/${artistId}`, { availability: false }))
  await logInAs(customer)
  await page.goto('/dashboard')
  await press(page, 'Pay Now')
  await expectStep(page, 'Artist')
  await page.getByRole('button', { name: /^Skip, and/ }).click()
  await press(page, '6 Review')
  await press(page, 'Complete Order')
  await expect(page.getByLabel('Card number')).toBeVisible()
  expect((await ordersOf(customer)).map(({ status }) => status)).toEqual(['cancelled', 'pending'])
})

test('neither an old Return Home, another occasion’s link nor a logout loses words unasked', async ({
  page,
  logInAs,
  allow,
}) => {
  allow(409, /ERR_FAILED/)
  const customer = await newCustomer()
  const stories = async () =>
    (await must(customer.get('/api/users/export'))).drafts.map((each) => [
      each.occasion,
      each.story,
    ])
  await logInAs(customer)
  await leavePayment(page)
  const { draft } = await must(customer.get('/api/draft'))
  await must(customer.post('/api/draft', { ...draft, story: 'Rewritten', editedAt: Date.now() }))
  await press(page, 'Return Home')
  await press(page, 'Keep It')
  expect(await stories()).toEqual([['birthday', 'Rewritten']])
  await press(page, 'Return Home')
  await press(page, 'Discard It All')
  await expect(page).toHaveURL('/')
  expect(await stories()).toEqual([])

  await reachReview(page)
  await openBuilder(page, '/create?occasion=memorial&genre=pop#story')
  await expect(page.getByLabel('Your story')).toHaveValue('')
  expect(await stories()).toContainEqual(['birthday', STORY])

  await page.route('**/api/drafts', (route) =>
    route.request().method() === 'POST' ? route.abort() : route.continue(),
  )
  await page.getByLabel('Your story').fill('Not saved')
  await page.goto('/dashboard')
  const asked = page.waitForEvent('dialog').then(async (dialog) => {
    await dialog.dismiss()
    return dialog.message()
  })
  await page.getByRole('main').getByRole('button', { name: 'Logout' }).click()
  expect(await asked).toContain('Log out and lose them?')
  expect(await page.evaluate(() => localStorage.getItem('pendingOrder'))).toContain('Not saved')
})

test('a link for the same occasion says whose song it has opened, and never opens an unpaid order', async ({
  page,
  logInAs,
}) => {
  const customer = await newCustomer()
  await logInAs(customer)
  await reachReview(page)
  await openBuilder(page, '/create?occasion=birthday')
  await expect(page.getByText('the draft that you began as “A song for Mum”')).toBeInViewport()
  await follow(page, 'Start another song instead')
  await expect(page.getByRole('link', { name: 'A song for Mum' })).toBeVisible()
  await expect(page.getByText('the draft that you began')).toBeHidden()

  await leavePayment(page, { recipientName: 'Dad', story: 'He mends bicycles.' })
  await openBuilder(page, '/create?occasion=birthday&genre=pop#story')
  await expect(page.getByRole('link', { name: 'A song for Dad' })).toBeVisible()
  await expect(page.getByLabel('Your story')).toHaveValue('')
})
