import type { PayloadRequest } from 'payload'
import { readSession } from '../../../adapters/stripe-sessions.ts'
import { addsToParcel } from '../../../domain/making/plan-addition.ts'
import { parcelPromise } from '../../../domain/orders/arrival.ts'
import { hasAllGoneBack } from '../../../domain/payments/books.ts'
import {
  FURTHER_PAYMENT_PROBLEMS,
  PAYMENT_PROBLEMS,
  type VerifyResponse,
} from '../../../domain/payments/payment-responses.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { plainDay } from '../../../domain/values/moment.ts'
import { spendRateLimit } from '../../../http/rate-limit.ts'
import type { Checkout, Order } from '../../../payload-types.ts'
import { readOrder, withLockedOrder } from '../../orders/record/order-store.ts'
import { timeZoneOf } from '../../orders/record/order-time-zone.ts'
import {
  changeCheckout,
  checkoutOfSession,
  isPaid,
  readCheckout,
} from '../../payments/checkout/checkout-store.ts'
import { VERIFY_LIMIT } from '../../payments/checkout/limits.ts'
import { ifStripeResponds } from '../../payments/checkout/stripe-failures.ts'
import { syncLater } from '../../payments/checkout/sync-later.ts'
import { readBooks } from '../../payments/refunds/read-books.ts'
import { confirmPayment } from './confirm-payment.ts'

function problem(state: keyof typeof PAYMENT_PROBLEMS, checkout?: Checkout): VerifyResponse {
  const orderId = checkout ? idOf(checkout.order) : null
  if (!checkout || checkout.kind === 'order')
    return { success: false, state, error: PAYMENT_PROBLEMS[state], orderId }
  const error = FURTHER_PAYMENT_PROBLEMS[state]
  return { success: false, state, error, orderId, kind: checkout.kind }
}

/** Whether the order no longer has what this bought. A tip outlasts a cancellation. */
async function isUndone(req: PayloadRequest, order: Order, payment: Checkout): Promise<boolean> {
  if (payment.status === 'surplus') return true
  if (payment.kind !== 'tip' && order.status === 'cancelled') return true
  if (payment.kind === 'order') return false
  const books = await readBooks(req, order.id)
  return books.some((each) => each.payment.id === payment.id && hasAllGoneBack(each))
}

/** Until Stripe responds, the buyer is offered neither to pay again nor to discard the order. */
function confirmLater(outer: PayloadRequest, seen: Checkout): Promise<void> {
  return withLockedOrder(outer, idOf(seen.order), async (req, order) => {
    const checkout = await readCheckout(req, seen.id)
    if (checkout.status !== 'open' || checkout.confirming) return
    await changeCheckout(req, order, checkout, { confirming: true })
    await syncLater(req, order)
  })
}

/** For the success page. Stripe is asked only about a session of the shop's that is not yet paid. */
export async function verifyPayment(
  req: PayloadRequest,
  sessionId: string,
): Promise<VerifyResponse> {
  let checkout = await checkoutOfSession(req, sessionId)
  if (!checkout) return problem('unknown')
  const orderId = idOf(checkout.order)

  if (!isPaid(checkout)) {
    await spendRateLimit(req, VERIFY_LIMIT, sessionId)
    const confirming = readSession(sessionId).then((session) => confirmPayment(req, session))
    const responded = await ifStripeResponds(req, confirming)
    if (!responded) await confirmLater(req, checkout)
    checkout = await readCheckout(req, checkout.id)
    if (!isPaid(checkout) && (!responded || checkout.confirming))
      return problem('unverified', checkout)
  }
  if (!isPaid(checkout)) return problem(checkout.status === 'open' ? 'unpaid' : 'expired', checkout)

  const paid = await readOrder(req, orderId)
  const { number, currency, amountPaid, dueAt = null, draftId = null } = paid
  if (await isUndone(req, paid, checkout)) return problem('refunded', checkout)
  // The day rather than its zone, which would tell whoever has the link where the buyer is.
  const timeZone = await timeZoneOf(req, paid)
  const dueDay = dueAt && plainDay(dueAt, timeZone)
  const { kind, amount, lines } = checkout
  if (kind === 'order') {
    const order = { number, currency, amountPaid: amount, dueAt, dueDay, draftId }
    return { success: true, state: 'paid', orderId, order }
  }
  // A tip's line may name the artist, which a link alone must not tell.
  const bought = kind === 'tip' ? [] : lines.map(({ name }) => name)
  const isPosted = checkout.addition && addsToParcel(checkout.addition)
  const parcelDay = isPosted ? plainDay(parcelPromise(paid), timeZone) : null
  const payment = { kind, amount, bought, awaitsSong: !paid.deliveredAt, parcelDay }
  const order = { number, currency, amountPaid, dueAt, dueDay, draftId: null }
  return { success: true, state: 'paid', orderId, kind, order, payment }
}
