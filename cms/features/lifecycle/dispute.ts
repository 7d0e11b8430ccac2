import type { PayloadRequest } from 'payload'
import type { StripeDispute } from '../../adapters/stripe-refunds.ts'
import { hasAllGoneBack } from '../../domain/payments/books.ts'
import type { Checkout } from '../../payload-types.ts'
import { adjustShare } from '../making/earnings/artist-share.ts'
import { alertAdmins } from '../orders/notices/alert-admins.ts'
import type { LockedOrder } from '../orders/record/order-store.ts'
import { describeDispute } from '../payments/disputes/describe-dispute.ts'
import { saveDispute } from '../payments/disputes/dispute-store.ts'
import { recordFraudSignal } from '../payments/fraud/record-fraud-signal.ts'
import { recountMoney } from '../payments/refunds/recount-money.ts'
import { cancelOrder } from './cancel.ts'

/**
 * The cardholder has contested a payment, or their bank has decided. Losing all that was left of
 * the payment cancels the order, and losing a part changes no status. Neither starts a refund.
 */
export async function recordDispute(
  req: PayloadRequest,
  before: LockedOrder,
  payment: Checkout,
  dispute: StripeDispute,
  readAt: Date,
): Promise<void> {
  const isNews = await saveDispute(req, before, payment, dispute, readAt)
  const order = await recountMoney(req, before)
  await adjustShare(req, order, 'Payment disputed')
  if (isNews) {
    await recordFraudSignal(req, order, 'dispute', dispute.id)
    await alertAdmins(req, order, { kind: 'dispute-alert', ...describeDispute(order, dispute) })
  }
  if (hasAllGoneBack(order) && order.status !== 'cancelled') {
    const summary = 'Order cancelled because the bank reversed its payment'
    await cancelOrder(req, order, { actor: 'shop', summary })
  }
}
