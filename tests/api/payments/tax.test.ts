import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { TAX_CODES } from '../../../cms/domain/catalogue/tax-codes.ts'
import { askToAdd } from '../../support/additions.ts'
import { artistWithLogin } from '../../support/artists.ts'
import { audioFile } from '../../support/audio-files.ts'
import { catalogue, newRow } from '../../support/catalogue.ts'
import { must } from '../../support/client.ts'
import { runCommand } from '../../support/command-line.ts'
import { unique } from '../../support/content.ts'
import { sql } from '../../support/database.ts'
import { earnedOn } from '../../support/desks.ts'
import { waitForMail } from '../../support/inbox.ts'
import { aPendingOrder } from '../../support/order-states.ts'
import { orderRequest, payments, startCheckout } from '../../support/orders.ts'
import { admin, newCustomer } from '../../support/people.ts'
import { shopDir } from '../../support/shop.ts'
import { payFrom, setUpStripeTax, switchTax } from '../../support/tax.ts'

const ADD_ON = { description: 'A little more.', price: 1000 }

let boss
beforeAll(async () => {
  boss = await admin()
})
afterEach(() => setUpStripeTax())
afterAll(() => switchTax(boss, 'off'))

async function paymentOf({ sessionId }) {
  const query = `where[sessionId][equals]=${sessionId}&depth=0`
  return (await must(boss.get(`/api/checkouts?${query}`))).docs[0]
}

async function paidFrom(country: string, order) {
  const { customer, sessionId } = order
  await payFrom(country, sessionId)
  await must(customer.post('/api/verify-payment-and-create-order', { sessionId }))
  return paymentOf(order)
}

const doctor = async () => (await runCommand(['doctor'], { DATA_DIR: shopDir() })).stdout

test('a shop collects no tax until it is switched on', async () => {
  expect((await catalogue()).tax).toBe('off')
  expect(await paidFrom('GB', await aPendingOrder())).toMatchObject({ amount: 4999, tax: 0 })
})

describe.each([
  { mode: 'added', amount: 6999, tax: 1000, earned: 3000, receipt: /Tax\W+\$10\.00/ },
  { mode: 'included', amount: 5999, tax: 833, earned: 2583, receipt: /Includes tax of\W+\$8\.33/ },
] as const)('with tax $mode', ({ mode, amount, tax, earned, receipt }) => {
  beforeAll(() => switchTax(boss, mode))

  test('each line keeps its tax, the artist earns nothing on it, and refunds return all of it', async () => {
    const untaxed = await newRow('add-ons', { ...ADD_ON, taxCode: TAX_CODES.untaxed })
    const artist = await artistWithLogin()
    const order = await aPendingOrder({ addOns: [untaxed.key], artistId: artist.artistId })
    expect(await paidFrom('GB', order)).toMatchObject({
      status: 'paid',
      amount,
      tax,
      taxIncluded: mode === 'included',
      lines: [{ tax }, { tax: 0 }],
    })
    expect((await waitForMail(order.customer.email, 'Your receipt')).text).toMatch(receipt)

    await must(artist.post(`/api/orders/${order.id}/accept`))
    await must(boss.upload('/api/songs', audioFile('mp3'), { order: order.id }))
    expect(await earnedOn(order)).toBe(earned)

    await must(boss.post(`/api/orders/${order.id}/refund`, { amount: 1001, reason: 'Late' }))
    await must(boss.post(`/api/orders/${order.id}/refund`, { reason: 'Not happy' }))
    await expect.poll(async () => (await payments().books(order.id)).refunded).toBe(amount)
    await expect
      .poll(() => must(boss.get(`/api/orders/${order.id}?depth=0`)))
      .toMatchObject({ amountRefunded: amount, amountTax: tax, taxReturned: tax })
  })

  test('Stripe’s prices follow, and a buyer where the shop is not registered pays none', async () => {
    expect((await catalogue()).tax).toBe(mode)
    const { packages, addOns } = await must(boss.post('/api/seed-stripe-catalog'))
    const print = await payments().stripe.prices.retrieve(addOns['lyrics-print'], {
      expand: ['product'],
    })
    expect(print).toMatchObject({
      tax_behavior: mode === 'added' ? 'exclusive' : 'inclusive',
      product: { tax_code: TAX_CODES.goods },
    })
    const order = await aPendingOrder()
    const { data } = await payments().stripe.checkout.sessions.listLineItems(order.sessionId)
    expect(data[0]?.price?.id).toBe(packages.premium)
    expect(await paidFrom('FR', order)).toMatchObject({ status: 'paid', amount: 4999, tax: 0 })
  })
})

test('a print that is added is taxed where it goes, and not where the card is from', async () => {
  await switchTax(boss, 'added')
  const order = await aPendingOrder({ package: 'deluxe' })
  const first = await paidFrom('GB', order)
  const { sessionId } = await must(askToAdd(order, { addOns: ['lyrics-print'] }))
  const print = await paidFrom('GB', { ...order, sessionId })
  const rateOf = ({ tax, amount }) => tax / (amount - tax)
  expect((await order.read()).shippingAddress.country).toBe('US')
  expect(rateOf(print)).toBeCloseTo(rateOf(first), 2)
  expect(rateOf(print)).not.toBeCloseTo(0.2, 2)
})

test('a discount lowers the tax, an upgrade is taxed as its package, and a tip is not taxed', async () => {
  await switchTax(boss, 'added')
  const code = unique('TAX').replace(/\W/g, '').slice(0, 20)
  const { doc } = await must(boss.post('/api/discounts', { code, amountOff: 499 }))
  onTestFinished(() => boss.delete(`/api/discounts/${doc.id}`))
  const artist = await artistWithLogin()
  const customer = await newCustomer()
  const orderDetails = { artistId: artist.artistId }
  const first = await startCheckout(customer, {
    package: 'basic',
    discountCode: code,
    orderDetails,
  })
  const pay = (checkout) => paidFrom('GB', { ...checkout, customer })
  expect(await pay(first)).toMatchObject({ amount: 2400, discount: 499, tax: 400 })

  const path = `/api/orders/${first.orderId}`
  const add = async (body) => pay(await must(customer.post(`${path}/additions`, body)))
  expect(await add({ package: 'premium' })).toMatchObject({
    status: 'paid',
    amount: 3000,
    tax: 500,
  })
  await must(artist.post(`${path}/accept`))
  await must(boss.upload('/api/songs', audioFile('mp3'), { order: first.orderId }))
  expect(await add({ tip: 500 })).toMatchObject({ status: 'paid', amount: 500, tax: 0 })
  expect(await earnedOn({ id: first.orderId })).toBe((2000 + 2500) / 2 + 500)
})

test('an order of more lines than Stripe sends at first keeps the tax of each', async () => {
  await switchTax(boss, 'added')
  const addOns = ['extra-verse', 'instrumental']
  while (addOns.length < 10)
    addOns.push((await newRow('add-ons', { ...ADD_ON, taxCode: TAX_CODES.untaxed })).key)
  const { lines } = await paidFrom('GB', await aPendingOrder({ addOns }))
  expect(lines.map(({ tax }) => tax)).toEqual([1000, 300, 200, ...Array(8).fill(0)])
})

describe('when tax is switched while a checkout is open', () => {
  test('a buyer who is on the payment page pays what it shows', async () => {
    await switchTax(boss, 'added')
    const order = await aPendingOrder()
    await switchTax(boss, 'off')
    expect(await paidFrom('GB', order)).toMatchObject({ status: 'paid', amount: 5999, tax: 1000 })
  })

  test('one who comes back to pay gets a new page, and the old one is closed', async () => {
    await switchTax(boss, 'added')
    const order = await aPendingOrder()
    await switchTax(boss, 'included')
    const payAgain = () => must(order.customer.post(`/api/orders/${order.id}/checkout`))
    const { sessionId } = await payAgain()
    expect((await payAgain()).sessionId).toBe(sessionId)
    const { sessions } = await payments().books(order.id)
    expect(sessions.map(({ status }) => status)).toEqual(['expired', 'open'])
    expect(await paidFrom('GB', { ...order, sessionId })).toMatchObject({ amount: 4999, tax: 833 })
  })

  test('one whose builder said nothing of added tax is told first', async () => {
    await switchTax(boss, 'added')
    const customer = await newCustomer()
    const refusal = await customer.post(
      '/api/create-checkout',
      orderRequest({ expectedTax: 'off' }),
    )
    expect(refusal).toMatchObject({ status: 409, body: { catalogue: { tax: 'added' } } })
    expect(refusal.error).toContain('Tax is now added')
  })
})

describe('when Stripe Tax is not ready', () => {
  test('tax cannot be switched on without its settings, and is warned of without a registration', async () => {
    await switchTax(boss, 'off')
    await setUpStripeTax({ status: 'pending' })
    expect(await boss.post('/api/globals/tax-settings', { mode: 'added' })).toMatchObject({
      status: 409,
      error: expect.stringContaining('Stripe Tax is not set up'),
    })
    expect((await catalogue()).tax).toBe('off')

    await setUpStripeTax({ registrations: [] })
    expect((await switchTax(boss, 'added')).message).toContain('no registration')
    expect(await doctor()).toMatch(/^FAIL +Tax +Stripe Tax has no registration/m)
  })

  test('the buyer is told the truth and admins the cause, and the order can be paid later', async () => {
    await switchTax(boss, 'added')
    await setUpStripeTax({ status: 'pending' })
    const customer = await newCustomer()
    const request = orderRequest()
    expect(await customer.post('/api/create-checkout', request)).toMatchObject({
      status: 503,
      error: expect.stringContaining('a fault in our tax settings. Nothing was charged'),
    })
    const problems = () =>
      sql(`select advice from payment_problems where key like 'stripe-tax %' and not resolved`)
    expect(await problems()).toEqual([{ advice: expect.stringContaining('head office') }])
    expect((await must(boss.get('/api/tax'))).state).toBe('not-set-up')

    await switchTax(boss, 'off')
    expect(await problems()).toEqual([])
    await must(customer.post('/api/create-checkout', request))
  })

  test('a code typed by hand is tidied, and one that Stripe lacks is named', async () => {
    await switchTax(boss, 'added')
    const addOn = await newRow('add-ons', { ...ADD_ON, taxCode: ' TXCD_10000000 ' })
    expect(addOn.taxCode).toBe('txcd_10000000')
    await sql('delete from legal_details')
    expect((await must(boss.get('/api/tax'))).note).toMatch(/United Kingdom.*no seller/)
    const bad = await boss.patch(addOn.path, { taxCode: 'VAT 20%' })
    expect(JSON.stringify(bad.body)).toContain('txcd_ and eight digits')

    await must(boss.patch(addOn.path, { taxCode: 'txcd_12345678' }))
    expect(await must(boss.get('/api/tax/codes/txcd_12345678'))).toEqual({ name: null })
    expect((await must(boss.get('/api/tax'))).note).toContain(addOn.name)
    const customer = await newCustomer()
    const refusal = await customer.post(
      '/api/create-checkout',
      orderRequest({ addOns: [addOn.key] }),
    )
    expect(refusal.error).toContain('tax settings')
    await must(customer.post('/api/create-checkout', orderRequest()))
  })
})
