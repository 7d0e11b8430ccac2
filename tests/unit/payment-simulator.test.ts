import { once } from 'node:events'
import fs from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import Stripe from 'stripe'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startSimulator } from '../../cms/demo/payments/start-simulator.ts'
import { CARDS, simulatorAt } from '../support/simulator.ts'

const webhookSecret = 'whsec_test'
const folder = fs.mkdtempSync(path.join(tmpdir(), 'simulator-'))
const stateFile = path.join(folder, 'payments.jsonl')
const received = []
let shopIsDown = false
let running, simulator, stripe

const shop = createServer(async (request, response) => {
  const signature = request.headers['stripe-signature']
  const event = Stripe.webhooks.constructEvent(await text(request), signature, webhookSecret)
  if (!shopIsDown) received.push(event)
  response.writeHead(shopIsDown ? 500 : 200).end()
})

async function start() {
  const webhookUrl = `http://127.0.0.1:${shop.address().port}`
  running = await startSimulator({
    stateFile,
    publicUrl: 'http://shop.test/demo',
    webhookUrl,
    webhookSecret,
  })
  simulator = simulatorAt(running.url)
  stripe = simulator.stripe
}

function createSession(changes = {}, options = undefined) {
  const price_data = { currency: 'usd', unit_amount: 4999, product_data: { name: '<b>Song</b>' } }
  const success_url = 'http://shop.test/done?id={CHECKOUT_SESSION_ID}'
  return stripe.checkout.sessions.create(
    { mode: 'payment', line_items: [{ quantity: 1, price_data }], success_url, ...changes },
    options,
  )
}

async function paidSession(card) {
  const { id } = await createSession()
  await simulator.pay(id, card)
  return stripe.checkout.sessions.retrieve(id)
}

const eventsAbout = (id) =>
  received.filter(({ data }) => data.object.id === id).map(({ type }) => type)
const eventually = (read) => expect.poll(read, { timeout: 10_000 })

beforeAll(async () => {
  await once(shop.listen(0, '127.0.0.1'), 'listening')
  await start()
})
afterAll(async () => {
  await running.stop()
  shop.close()
  fs.rmSync(folder, { recursive: true })
})

describe('a buyer on the hosted page', () => {
  test('pays with a card alone, even when an address is collected, and the shop hears of it', async () => {
    const { id, url } = await createSession({
      shipping_address_collection: { allowed_countries: ['US'] },
    })
    expect(url).toBe(`http://shop.test/demo/pay/${id}`)

    const response = await simulator.pay(id)
    expect(response.headers.get('location')).toBe(`http://shop.test/done?id=${id}`)
    expect(eventsAbout(id)).toEqual(['checkout.session.completed'])
    expect(
      await stripe.checkout.sessions.retrieve(id, { expand: ['payment_intent.latest_charge'] }),
    ).toMatchObject({
      payment_status: 'paid',
      url: null,
      collected_information: { shipping_details: { address: { country: 'US' } } },
      payment_intent: { latest_charge: { amount: 4999, outcome: { risk_level: 'normal' } } },
    })
  })

  test('is charged once however often they press Pay', async () => {
    const { id } = await createSession()
    await Promise.all([simulator.pay(id), simulator.pay(id), simulator.pay(id)])
    expect((await simulator.books(id)).charged).toBe(4999)
  })

  test.each([
    [{ card: CARDS.declined }, 'Your card was declined'],
    [{ card: CARDS.blocked }, 'Your card was declined'],
    [{ card: '4111 1111 1111 1111' }, 'Use one of the test cards'],
    [{ expiry: '01/20' }, 'in the past'],
    [{ cvc: '1' }, 'Enter any three digits'],
  ])('who enters %o is not charged and can try again', async (fields, message) => {
    const { id } = await createSession()
    const page = await (await simulator.pay(id, CARDS.pays, fields)).text()
    expect(page).toContain(message)
    expect(page).toContain('&lt;b&gt;Song')
    expect((await simulator.books(id)).charged).toBe(0)
    expect((await simulator.pay(id, CARDS.mastercard)).status).toBe(303)
  })

  test('pays with a 3D Secure card only by approving', async () => {
    const { id } = await createSession()
    expect(await (await simulator.pay(id, CARDS.challenged)).text()).toContain('Approve')
    await simulator.submit(id, { challenge: 'fail' })
    await simulator.submit(id, { challenge: 'approve' })
    expect((await simulator.books(id)).charged).toBe(0)

    await simulator.pay(id, CARDS.challenged)
    await simulator.submit(id, { challenge: 'approve' })
    expect((await simulator.books(id)).charged).toBe(4999)
  })

  test('needs no card with a 100% code, which can run out', async () => {
    const coupon = await stripe.coupons.create({ percent_off: 100 })
    const promotion = { type: 'coupon', coupon: coupon.id }
    await stripe.promotionCodes.create({ promotion, code: 'ONCE', max_redemptions: 1 })
    const [first, second] = await Promise.all(
      [1, 2].map(() => createSession({ allow_promotion_codes: true })),
    )

    await simulator.submit(first.id, { promotionCode: ' once ' })
    expect(await stripe.checkout.sessions.retrieve(first.id)).toMatchObject({
      payment_status: 'no_payment_required',
      payment_intent: null,
      amount_total: 0,
    })
    expect(await (await simulator.submit(second.id, { promotionCode: 'ONCE' })).text()).toContain(
      'not valid',
    )
  })

  test('cannot pay an expired session', async () => {
    const { id } = await createSession()
    await stripe.checkout.sessions.expire(id)
    expect(await (await simulator.pay(id)).text()).toContain('has expired')
    await expect(stripe.checkout.sessions.expire(id)).rejects.toThrow('Only an open')
  })
})

describe('a developer', () => {
  test.each([
    [{ payment_method_types: ['card'] }, 'unknown parameter: payment_method_types'],
    [{ ui_mode: 'hosted' }, 'Invalid ui_mode'],
    [{ metadata: { story: 'x'.repeat(501) } }, 'Invalid metadata[story]'],
    [{ expires_at: Math.floor(Date.now() / 1000) + 60 }, '30 minutes to 24 hours'],
    [{ line_items: [{ price: 'price_none', quantity: 1 }] }, 'No such price'],
    [{ success_url: undefined }, 'Missing required param: success_url'],
  ])('who sends %o is refused', async (changes, message) => {
    await expect(createSession(changes)).rejects.toThrow(message)
  })

  test('cannot use a live key', async () => {
    await expect(createSession({}, { apiKey: 'sk_live_x' })).rejects.toMatchObject({
      statusCode: 401,
    })
  })

  test('gets the first response again for an idempotency key, unless the parameters changed', async () => {
    const options = { idempotencyKey: 'same' }
    expect((await createSession({}, options)).id).toBe((await createSession({}, options)).id)
    await expect(createSession({ client_reference_id: 'x' }, options)).rejects.toMatchObject({
      type: 'StripeIdempotencyError',
    })
  })

  test('moves a lookup key only by asking to, and pages through lists', async () => {
    const product = (await stripe.products.create({ name: 'Song' })).id
    const price = { product, currency: 'usd', unit_amount: 100, lookup_key: 'song' }
    const old = await stripe.prices.create(price)
    await expect(stripe.prices.create(price)).rejects.toThrow('already uses')
    const { id } = await stripe.prices.create({ ...price, transfer_lookup_key: true })

    expect((await stripe.prices.list({ lookup_keys: ['song'] })).data).toMatchObject([{ id }])
    const all = await stripe.prices.list({ product, limit: 1 }).autoPagingToArray({ limit: 9 })
    expect(all).toMatchObject([{ id }, { id: old.id }])
  })

  test('refunds no more than was paid, and a failed refund frees its amount', async () => {
    const { id, payment_intent } = await paidSession(CARDS.refundPending)
    const refund = await stripe.refunds.create({ payment_intent, amount: 4000 })
    expect(refund.status).toBe('pending')
    await expect(stripe.refunds.create({ payment_intent, amount: 1000 })).rejects.toThrow(
      '$9.99 left',
    )

    await simulator.control(`/refunds/${refund.id}`, { status: 'failed' })
    expect((await simulator.books(id)).refunded).toBe(0)
    await eventually(() => eventsAbout(refund.id)).toContain('refund.failed')
  })

  test('cannot refund a disputed payment until the dispute is won', async () => {
    const { payment_intent } = await paidSession(CARDS.disputed)
    await expect(stripe.refunds.create({ payment_intent })).rejects.toMatchObject({
      code: 'charge_disputed',
    })
    const [dispute] = (await stripe.disputes.list({ payment_intent })).data
    await simulator.control(`/disputes/${dispute.id}`, { status: 'won' })
    expect((await stripe.refunds.create({ payment_intent })).amount).toBe(4999)
  })
})

describe('a tester', () => {
  test.each([
    ['down', 503],
    ['rate-limited', 429],
  ])('makes the API %s for one customer only', async (api, statusCode) => {
    const customer_email = `${api}@example.com`
    const turnOff = await simulator.turnOn({ scope: customer_email, api })
    await expect(createSession({ customer_email })).rejects.toMatchObject({ statusCode })
    expect((await createSession()).status).toBe('open')
    await turnOff()
    expect((await createSession({ customer_email })).status).toBe('open')
  })

  test.each([
    ['drop', 0],
    ['repeat', 3],
  ])('can %s webhooks', async (webhooks, count) => {
    const { id } = await createSession()
    await simulator.turnOn({ scope: id, webhooks })
    await simulator.pay(id)
    expect(eventsAbout(id)).toHaveLength(count)
  })

  test('holds webhooks and delivers them in reverse', async () => {
    const { id } = await createSession()
    await simulator.turnOn({ scope: id, webhooks: 'hold' })
    await simulator.pay(id, CARDS.declined)
    await simulator.pay(id)
    await simulator.control('/webhooks/release', { scope: id, reversed: true })
    expect(received.slice(-2).map(({ type }) => type)).toEqual([
      'checkout.session.completed',
      'charge.failed',
    ])
  })

  test('finds payments kept and webhooks resumed after a crash in mid-write', async () => {
    shopIsDown = true
    const { id } = await paidSession(CARDS.pays)
    const journal = fs.readFileSync(stateFile, 'utf8')
    await running.stop()
    fs.writeFileSync(stateFile, `${journal}[{"id":"cs_te`)
    shopIsDown = false

    await start()
    expect((await simulator.books(id)).charged).toBe(4999)
    await eventually(() => eventsAbout(id)).toEqual(['checkout.session.completed'])
  })
})
