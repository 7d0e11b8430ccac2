import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { findSessionId, readCharge, readSession } from '../../../adapters/stripe-sessions.ts'
import { isRefusedByStripe, type StripeEvent } from '../../../adapters/stripe.ts'
import { checkouts } from '../../../db-schema.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { isId } from '../../../http/endpoint.ts'
import type { Checkout } from '../../../payload-types.ts'
import { withLockedOrder } from '../../orders/record/order-store.ts'
import { findCheckouts, isPaid } from '../../payments/checkout/checkout-store.ts'
import {
  noteFailedCharge,
  noteFraudWarning,
  noteRadarReview,
} from '../../payments/fraud/note-risk.ts'
import { markHandled } from '../../payments/stripe-events/handled-events.ts'
import { confirmPayment } from './confirm-payment.ts'
import { refreshPayment } from './refresh-payment.ts'

type Handler = (req: PayloadRequest, event: StripeEvent) => Promise<void>

const sessionChanged: Handler = async (req, { objectId }) => {
  await confirmPayment(req, await readSession(objectId))
}

/** Word of a refund can arrive before word of its payment, which is then confirmed first. */
async function paymentBehind(
  req: PayloadRequest,
  paymentIntentId: string,
): Promise<Checkout | undefined> {
  const [known] = await findCheckouts(req, eq(checkouts.paymentIntentId, paymentIntentId))
  if (known) return known
  const sessionId = await findSessionId(paymentIntentId)
  return sessionId ? confirmPayment(req, await readSession(sessionId)) : undefined
}

const paymentChanged: Handler = async (req, { paymentIntentId }) => {
  const payment = paymentIntentId ? await paymentBehind(req, paymentIntentId) : undefined
  if (payment && isPaid(payment)) await refreshPayment(req, payment)
}

function aboutCharge(note: typeof noteFailedCharge): Handler {
  return async (outer, { id, chargeId }) => {
    const charge = chargeId ? await readCharge(chargeId) : undefined
    if (!charge || !isId(charge.checkoutId)) return
    const [checkout] = await findCheckouts(outer, eq(checkouts.id, charge.checkoutId))
    if (!checkout) return
    await withLockedOrder(outer, idOf(checkout.order), async (req, order) => {
      if (await markHandled(req, id)) await note(req, order, charge)
    })
  }
}

const HANDLERS: Record<string, Handler> = {
  'checkout.session.completed': sessionChanged,
  'checkout.session.expired': sessionChanged,
  'checkout.session.async_payment_succeeded': sessionChanged,
  'checkout.session.async_payment_failed': sessionChanged,
  'refund.created': paymentChanged,
  'refund.updated': paymentChanged,
  'refund.failed': paymentChanged,
  'charge.refunded': paymentChanged,
  'charge.dispute.created': paymentChanged,
  'charge.dispute.updated': paymentChanged,
  'charge.dispute.closed': paymentChanged,
  'charge.failed': aboutCharge(noteFailedCharge),
  'review.opened': aboutCharge(noteRadarReview),
  'radar.early_fraud_warning.created': aboutCharge(noteFraudWarning),
}

export const STRIPE_EVENT_TYPES = Object.keys(HANDLERS)

/** An event only says where to look. The facts are read afresh, so its age and order do not matter. */
export async function handleStripeEvent(req: PayloadRequest, event: StripeEvent): Promise<void> {
  if (!STRIPE_EVENT_TYPES.includes(event.type)) return
  await HANDLERS[event.type]?.(req, event).catch((err: unknown) => {
    // Such as a test event sent to a live shop. Another try would go no better.
    if (!isRefusedByStripe(err) || err.code !== 'resource_missing') throw err
    req.payload.logger.warn(
      { err, event: event.id },
      'An event is about something that Stripe does not have',
    )
  })
  await markHandled(req, event.id)
}
