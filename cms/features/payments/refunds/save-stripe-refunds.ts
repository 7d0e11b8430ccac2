import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import type { StripeRefund } from '../../../adapters/stripe-refunds.ts'
import { refunds } from '../../../db-schema.ts'
import type { Checkout, Refund } from '../../../payload-types.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { addRefund, changeRefund, findRefunds } from './refund-store.ts'
import { reportFailedRefund } from './report-failed-refund.ts'

/** A refund only moves forward, so an older response from Stripe cannot undo a newer one. */
const PROGRESS: Refund['status'][] = ['pending', 'succeeded', 'failed']

/**
 * Keeps what Stripe says of one payment's refunds, and reports those that failed. Gives the ones
 * that Stripe has accepted since the shop last heard.
 */
export async function saveStripeRefunds(
  req: PayloadRequest,
  order: LockedOrder,
  payment: Checkout,
  atStripe: StripeRefund[],
): Promise<Refund[]> {
  const known = await findRefunds(req, eq(refunds.checkout, payment.id))
  const accepted: Refund[] = []
  for (const { id: stripeId, refundId, ...facts } of atStripe) {
    const before =
      known.find((refund) => refund.stripeId === stripeId) ??
      known.find(({ id, stripeId }) => id === refundId && !stripeId)
    if (before?.stripeId && PROGRESS.indexOf(facts.status) <= PROGRESS.indexOf(before.status))
      continue

    const values = { ...facts, stripeId }
    const refund = before
      ? await changeRefund(req, order, before, values)
      : await addRefund(req, order, payment, { ...values, key: stripeId, origin: 'stripe' })
    const wasAccepted = Boolean(before?.stripeId)
    if (refund.status === 'failed') {
      await reportFailedRefund(req, order, refund, wasAccepted || refund.origin === 'cancellation')
    } else if (!wasAccepted) accepted.push(refund)
  }
  return accepted
}
