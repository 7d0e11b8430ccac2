import { deepStrictEqual } from 'node:assert'
import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { PlainError } from '../../adapters/plain-error.ts'
import { ensurePrice } from '../../adapters/stripe-prices.ts'
import { createRefund, listDisputes, listRefunds } from '../../adapters/stripe-refunds.ts'
import * as sessions from '../../adapters/stripe-sessions.ts'
import { listEvents } from '../../adapters/stripe.ts'
import { DEFAULT_CURRENCY } from '../../domain/values/currencies.ts'
import { STRIPE_EVENT_TYPES } from '../../features/lifecycle/stripe/handle-stripe-event.ts'
import { loadEnvironment, loadSettings } from '../load-settings.ts'

/** Settings are read as a whole, but this command reaches nothing except Stripe. */
const UNUSED_SETTINGS = {
  SHOP_MODE: 'demo',
  PAYLOAD_SECRET: 'unused'.repeat(6),
  DATABASE_URL: 'postgres://unused.invalid',
  SMTP_URL: 'smtp://unused.invalid',
  STRIPE_WEBHOOK_SECRET: 'whsec_unused',
}
const ITEM = { lookupKey: 'serenade_check', currency: DEFAULT_CURRENCY, name: 'Serenade check', price: 300 }

function check(what: string, actual: unknown, expected: unknown): void {
  deepStrictEqual(
    actual,
    expected,
    new PlainError(`Failed: ${what}. Stripe gave ${JSON.stringify(actual)}.`),
  )
  console.log(`ok  ${what}`)
}

async function checkPrices(): Promise<string> {
  const old = await ensurePrice({ ...ITEM, price: 200 })
  const priceId = await ensurePrice(ITEM)
  check('a new amount gets a new price', priceId === old, false)
  check('seeding again keeps it', await ensurePrice(ITEM), priceId)
  return priceId
}

async function checkUnpaidSession(request: sessions.SessionRequest): Promise<void> {
  const checkoutId = randomUUID()
  const { id, state, subtotal } = await sessions.createSession(checkoutId, request)
  check('a session opens at our prices', [state, subtotal], ['open', 500])
  check(
    'a repeated request gets the same one',
    (await sessions.createSession(checkoutId, request)).id,
    id,
  )
  check('it can be closed', (await sessions.closeSession(id)).state, 'closed')
  check('and closed again', (await sessions.closeSession(id)).state, 'closed')
}

/** Gives the payment's id. Stripe has no way to pay a Checkout Session but its page. */
async function checkPayment(request: sessions.SessionRequest): Promise<string> {
  const checkoutId = randomUUID()
  let session = await sessions.createSession(checkoutId, request)
  console.log(`\nPay here with 4242 4242 4242 4242, and come back:\n${session.url}\n`)
  while (session.state === 'open' || session.state === 'processing') {
    await sleep(1000)
    session = await sessions.readSession(session.id)
  }

  const { state, total, charge, shippingAddress, paymentIntentId } = session
  check('the payment is seen', [state, total, charge?.card], ['paid', 500, 'Visa ending in 4242'])
  check('it has an address', shippingAddress?.country, 'US')
  check(
    'its charge leads to our checkout',
    (await sessions.readCharge(charge?.id ?? '')).checkoutId,
    checkoutId,
  )
  check(
    'its payment leads to the session',
    await sessions.findSessionId(paymentIntentId ?? ''),
    session.id,
  )
  return paymentIntentId ?? ''
}

async function checkRefunds(paymentId: string): Promise<void> {
  const refundId = randomUUID()
  const part = await createRefund(refundId, paymentId, 100)
  check(
    'a repeated refund is made once',
    (await createRefund(refundId, paymentId, 100)).id,
    part.id,
  )
  check('the rest can be refunded', (await createRefund(randomUUID(), paymentId)).amount, 400)
  const beyond = await createRefund(randomUUID(), paymentId).catch(
    (error: { code?: string }) => error.code,
  )
  check('and no more', beyond, 'charge_already_refunded')
  check('refunds are listed with our ids', (await listRefunds(paymentId))[0]?.refundId, refundId)
  check('disputes are listed', await listDisputes(paymentId), [])
}

/** Makes each of the shop's calls to Stripe, with a test key. */
export async function run(): Promise<void> {
  loadEnvironment()
  if (!/^[sr]k_test_/.test(process.env.STRIPE_SECRET_KEY?.trim() ?? '')) {
    throw new PlainError(
      'Set STRIPE_SECRET_KEY to a test key (sk_test_…). This check never uses a live one.',
    )
  }
  const { shopUrl } = loadSettings()
  Object.assign(process.env, UNUSED_SETTINGS)

  const now = Math.floor(Date.now() / 1000)
  const request = {
    orderId: randomUUID(),
    description: ITEM.name,
    email: 'check@example.com',
    lines: [
      { ...ITEM, priceId: await checkPrices() },
      { name: 'A line with no stored price', price: 200 },
    ],
    shipTo: ['US'],
    successUrl: shopUrl,
    cancelUrl: shopUrl,
    expiresAt: now + 3600,
  }
  await checkUnpaidSession(request)
  const paymentId = await checkPayment(request)
  await checkRefunds(paymentId)
  const events = await listEvents(STRIPE_EVENT_TYPES, now - 300)
  check(
    'its events are listed',
    events.some((news) => news.paymentIntentId === paymentId),
    true,
  )
}
