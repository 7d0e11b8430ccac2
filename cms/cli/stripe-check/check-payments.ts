import { randomUUID } from 'node:crypto'
import { ensurePrice } from '../../adapters/stripe-prices.ts'
import { createRefund, listDisputes, listRefunds } from '../../adapters/stripe-refunds.ts'
import * as sessions from '../../adapters/stripe-sessions.ts'
import { check, havePaid, ITEM, type TrialRequest } from './trial.ts'

export async function checkPrices(currency: string): Promise<string> {
  const item = { ...ITEM, currency }
  const foreign = await ensurePrice({ ...ITEM, currency: currency === 'eur' ? 'gbp' : 'eur' })
  check('a new currency gets a new price', (await ensurePrice(item)) === foreign, false)
  const old = await ensurePrice({ ...item, price: 200 })
  const priceId = await ensurePrice(item)
  check('a new amount gets a new price', priceId === old, false)
  check('seeding again keeps it', await ensurePrice(item), priceId)
  return priceId
}

export async function checkUnpaidSession(request: TrialRequest): Promise<void> {
  const checkoutId = randomUUID()
  const { id, state, subtotal, currency } = await sessions.createSession(checkoutId, request)
  check(
    'a session opens at our prices',
    [state, subtotal, currency],
    ['open', 500, request.currency],
  )
  check(
    'a repeated request gets the same one',
    (await sessions.createSession(checkoutId, request)).id,
    id,
  )
  check('it can be closed', (await sessions.closeSession(id)).state, 'closed')
  check('and closed again', (await sessions.closeSession(id)).state, 'closed')
}

/** Gives the payment's id. */
export async function checkPayment(request: TrialRequest): Promise<string> {
  const checkoutId = randomUUID()
  const session = await havePaid(request, { checkoutId })
  const { state, total, charge, shippingAddress, paymentIntentId } = session
  check('the payment is seen', [state, total, charge?.card], ['paid', 500, 'Visa ending in 4242'])
  check('it has its lines', session.lines.length, request.lines.length)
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

export async function checkRefunds(paymentId: string): Promise<void> {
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
