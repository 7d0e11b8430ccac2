import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { readSession } from '../../../adapters/stripe-sessions.ts'
import { checkouts } from '../../../db-schema.ts'
import {
  PAYMENT_PROBLEMS,
  type VerifyResponse,
} from '../../../domain/payments/payment-responses.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { plainDay } from '../../../domain/values/moment.ts'
import { spendRateLimit } from '../../../http/rate-limit.ts'
import type { Checkout } from '../../../payload-types.ts'
import { readOrder, withLockedOrder } from '../../orders/record/order-store.ts'
import { timeZoneOf } from '../../orders/record/order-time-zone.ts'
import {
  changeCheckout,
  findCheckouts,
  isPaid,
  readCheckout,
} from '../../payments/checkout/checkout-store.ts'
import { VERIFY_LIMIT } from '../../payments/checkout/limits.ts'
import { ifStripeResponds } from '../../payments/checkout/stripe-failures.ts'
import { syncLater } from '../../payments/checkout/sync-later.ts'
import { confirmPayment } from './confirm-payment.ts'

function problem(state: keyof typeof PAYMENT_PROBLEMS, orderId: string | null): VerifyResponse {
  return { success: false, state, error: PAYMENT_PROBLEMS[state], orderId }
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
  let [checkout] = await findCheckouts(req, eq(checkouts.sessionId, sessionId))
  if (!checkout) return problem('unknown', null)
  const orderId = idOf(checkout.order)

  if (!isPaid(checkout)) {
    await spendRateLimit(req, VERIFY_LIMIT, sessionId)
    const confirming = readSession(sessionId).then((session) => confirmPayment(req, session))
    const responded = await ifStripeResponds(req, confirming)
    if (!responded) await confirmLater(req, checkout)
    checkout = await readCheckout(req, checkout.id)
    if (!isPaid(checkout) && (!responded || checkout.confirming))
      return problem('unverified', orderId)
  }
  if (!isPaid(checkout)) return problem(checkout.status === 'open' ? 'unpaid' : 'expired', orderId)

  const paid = await readOrder(req, orderId)
  const { status, number, amountPaid, dueAt = null, draftId = null } = paid
  if (checkout.status === 'surplus' || status === 'cancelled') return problem('refunded', orderId)
  // The day rather than its zone, which would tell whoever has the link where the buyer is.
  const dueDay = dueAt && plainDay(dueAt, await timeZoneOf(req, paid))
  const order = { number, amountPaid, dueAt, dueDay, draftId }
  return { success: true, state: 'paid', orderId, order }
}
