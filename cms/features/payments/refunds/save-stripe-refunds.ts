import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { LOW_BALANCE, type StripeRefund } from '../../../adapters/stripe-refunds.ts'
import { refunds } from '../../../db-schema.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import type { Checkout, Refund } from '../../../payload-types.ts'
import { alertAdmins } from '../../orders/notices/alert-admins.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { addRefund, changeRefund, findRefunds, taxInRefund } from './refund-store.ts'
import { isAnnounced, reportFailedRefund } from './report-failed-refund.ts'

/** A refund only moves forward, so an older response from Stripe cannot undo a newer one. */
const PROGRESS: Refund['status'][] = ['pending', 'succeeded', 'failed']

export interface RefundNews {
  /** It is pending, or has succeeded. */
  refund: Refund
  wasPending: boolean
}

function reportLowBalance(req: PayloadRequest, order: LockedOrder, refund: Refund): Promise<void> {
  return alertAdmins(req, order, {
    kind: 'refund-held-alert',
    heading: 'A refund waits for funds',
    detail: `Stripe cannot send ${formatMoney(refund.amount)} to the customer, because the shop's balance there is too low. Add funds in Stripe's dashboard. The refund then goes by itself, so do not repeat it.`,
  })
}

/**
 * Keeps what Stripe says of one payment's refunds, and reports those that failed or are held up.
 * Gives the ones that have been accepted or completed since the shop last heard.
 */
export async function saveStripeRefunds(
  req: PayloadRequest,
  order: LockedOrder,
  payment: Checkout,
  atStripe: StripeRefund[],
): Promise<RefundNews[]> {
  const known = await findRefunds(req, eq(refunds.checkout, payment.id))
  const news: RefundNews[] = []
  for (const { id: stripeId, refundId, ...facts } of atStripe) {
    const before =
      known.find((refund) => refund.stripeId === stripeId) ??
      known.find(({ id, stripeId }) => id === refundId && !stripeId)
    const wasAccepted = Boolean(before?.stripeId)
    const step = before?.stripeId
      ? PROGRESS.indexOf(facts.status) - PROGRESS.indexOf(before.status)
      : 1
    if (step < 0 || (step === 0 && facts.holdup === before?.holdup)) continue

    const tax = before?.stripeId ? before.tax : await taxInRefund(req, payment, facts.amount)
    const values = { ...facts, stripeId, tax }
    const refund = before
      ? await changeRefund(req, order, before, values)
      : await addRefund(req, order, payment, { ...values, key: stripeId, origin: 'stripe' })
    if (refund.holdup === LOW_BALANCE) await reportLowBalance(req, order, refund)
    if (refund.status === 'failed') {
      await reportFailedRefund(req, order, refund, wasAccepted || isAnnounced(refund))
    } else if (step > 0) news.push({ refund, wasPending: wasAccepted })
  }
  return news
}
