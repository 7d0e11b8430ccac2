import type { Page } from 'playwright/test'
import { audioFile } from '../support/audio-files.ts'
import { endTheMonth, expectShopToAgree, statementOf } from '../support/books.ts'
import { expect, test } from '../support/browser.ts'
import { expectStep, openBuilder, payWith, press, STORY } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { sql } from '../support/database.ts'
import { newDiscount } from '../support/discounts.ts'
import { waitForMail } from '../support/inbox.ts'
import { startLiveShop } from '../support/live-shop.ts'
import { newCustomer } from '../support/people.ts'
import { CARDS } from '../support/simulator.ts'
import { setUpStripeTax } from '../support/tax.ts'

let live: Awaited<ReturnType<typeof startLiveShop>>
test.beforeAll(async () => {
  test.setTimeout(240_000)
  live = await startLiveShop()
})
test.afterAll(() => live?.stop())

/** The CMS's form takes no choice until its script has started, so the choice is tried again. */
async function saveSetting(desk: Page, global: string, choose: () => Promise<void>) {
  const save = desk.getByRole('button', { name: 'Save', exact: true })
  await desk.goto(`/cms/globals/${global}`)
  await expect(async () => {
    await choose()
    await expect(save).toBeEnabled({ timeout: 1000 })
  }).toPass()
  await save.click()
  await expect(desk.getByText('Updated successfully')).toBeVisible()
}

async function chooseCurrencyAndTax(desk: Page) {
  await saveSetting(desk, 'shop-settings', async () => {
    await desk.locator('#field-currency').getByRole('combobox').fill('GBP')
    await desk.getByRole('option', { name: /^GBP/ }).click({ timeout: 1000 })
  })
  await saveSetting(desk, 'tax-settings', () => desk.getByText(/^Added to the prices/).click())
}

async function expectChecklistToFollowStripe(desk: Page) {
  const step = desk
    .getByRole('listitem')
    .filter({ has: desk.getByRole('heading', { name: 'Tax' }), hasText: 'Stripe Tax' })
  const done = step.getByRole('img', { name: 'Done' })
  try {
    for (const [setup, words] of [
      [{ status: 'pending' }, /not set up/],
      [{ registrations: [] }, /has no registration/],
    ] as const) {
      await setUpStripeTax(setup)
      await desk.goto('/cms')
      await expect(step).toContainText(words)
      await expect(done).toBeHidden()
    }
  } finally {
    await setUpStripeTax()
  }
  await desk.reload()
  await expect(done).toBeVisible()
}

async function orderWithCode(home: Page, code: string, artistId: string) {
  await openBuilder(
    home,
    `/create?occasion=birthday&genre=pop&artist=${artistId}&code=${code}#story`,
  )
  await home.getByLabel('Recipient name').fill('Mum')
  await home.getByLabel('Your story').fill(STORY)
  await press(home, 'Continue')
  await home.getByRole('radio', { name: /Basic/ }).check()
  await press(home, 'Continue')
  await expectStep(home, 'Review')
  await expect(home.locator('.step-bar')).toContainText('£19.99')
  await expect(home.locator('main form')).toContainText(/tax/i)
  await expect(home.locator('body')).not.toContainText('$')
  await press(home, 'Complete Order')
  await payWith(home, CARDS.pays)
  await expect(home.getByText('Your receipt for £23.99')).toBeVisible()
}

async function upgrade(home: Page) {
  await home.goto('/dashboard')
  await press(home, 'Add to This Order')
  await home.getByRole('checkbox', { name: /Premium.*£25/ }).check()
  await press(home, 'Continue to Payment')
  await payWith(home, CARDS.pays)
  await home.getByRole('link', { name: 'View Your Order' }).click()
  await expect(home.getByRole('dialog')).toContainText('£30.00')
}

async function tip(home: Page) {
  await home.reload()
  await press(home, '£10')
  await press(home, 'Send a Tip')
  await payWith(home, CARDS.pays)
  await expect(home.getByRole('link', { name: 'View Your Order' })).toBeVisible()
}

async function refund(desk: Page, orderId: string) {
  await desk.goto(`/cms/collections/orders/${orderId}`)
  await press(desk, 'Refund first payment')
  await desk.getByLabel('Amount in pounds').fill('6,00')
  await desk.getByLabel('Reason').fill('A day late')
  await press(desk, 'Refund first payment')
  await expect(desk.getByRole('link', { name: '£6.00 · Refunded' })).toBeVisible()
}

async function closeMonth(desk: Page, month: string) {
  await desk.goto(`/cms/statement?month=${month}`)
  // The demo shop's payments are in the same account at the simulator.
  await expect(desk.getByText(/^Stripe shows .* that the shop does not/)).toBeVisible()
  await expect(desk.getByRole('region', { name: 'Through Stripe' })).toContainText('£49.99')
  const close = desk.getByRole('button', { name: /^Close \w+ \d{4}/ })
  await close.click()
  await close.click()
  await expect(desk.getByText(/^Closed on /)).toBeVisible()
}

test('a shop in pounds, with tax, goes from a discounted order to a closed month', async ({
  page: home,
  logInAs,
  otherBrowser,
  allow,
}) => {
  allow(/^A request left the shop: \S+\/demo\/payments\/pay\//)
  test.slow()
  const { owner } = live
  const [desk, customer] = [await otherBrowser(owner), await newCustomer()]
  const profile = { name: 'Ada Bell', bio: 'Sings.', genres: ['pop'] }
  const artist = (await must(owner.post('/api/artists', profile))).doc
  await test.step('the owner chooses pounds, and adds tax', () => chooseCurrencyAndTax(desk))
  await test.step('the checklist says what Stripe lacks', () => expectChecklistToFollowStripe(desk))
  const { code } = await newDiscount(owner)
  await expect.poll(async () => (await owner.get('/api/publication')).body.state).toBe('live')

  await logInAs(customer)
  await test.step('a buyer orders with a code', () => orderWithCode(home, code, artist.id))
  const [{ id }] = await sql('select id from orders')
  const receipt = await waitForMail(customer.email, 'Your receipt')
  expect(receipt.text).toMatch(/Discount.*: -£5\.00\s+Tax.*: £4\.00/)
  await test.step('they upgrade', () => upgrade(home))
  await must(owner.upload('/api/songs', audioFile('mp3'), { order: id }))
  await test.step('they tip', () => tip(home))
  await test.step('the owner refunds a part', () => refund(desk, id))

  await expectShopToAgree(owner)
  const month = await endTheMonth(owner)
  await test.step('the month is closed', () => closeMonth(desk, month))
  const closed = await statementOf(owner, month)
  expect(closed).toMatchObject({
    ...{ currency: 'gbp', sales: 4999, discounts: 500, tips: 1000, refunds: 600 },
    // The artist has half of the £39.99 that was kept before tax, and the tip.
    ...{ tax: 900, taxReturned: 100, earnings: 3000, owed: 3000 },
  })

  await must(owner.post(`/api/orders/${id}/refund`, { amount: 120, reason: 'Later' }))
  await expectShopToAgree(owner)
  expect(await statementOf(owner, month)).toEqual(closed)
  expect(await statementOf(owner)).toMatchObject({ sales: 0, refunds: 120, owedBefore: 3000 })
})
