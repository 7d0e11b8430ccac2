import type { PayloadRequest } from 'payload'
import type { StripeDispute } from '../../adapters/stripe-refunds.ts'
import type { Checkout } from '../../payload-types.ts'
import { alertAdmins } from '../orders/notices/alert-admins.ts'
import type { LockedOrder } from '../orders/record/order-store.ts'
import { describeDispute } from '../payments/disputes/describe-dispute.ts'
import { saveDispute } from '../payments/disputes/dispute-store.ts'
import { recordFraudSignal } from '../payments/fraud/record-fraud-signal.ts'
import { cancelOrder } from './cancel.ts'
import { followMoney } from './follow-money.ts'

/**
 * The cardholder has contested a payment, or their bank has decided. Losing all that was left of
 * the first payment cancels the order, which refunds its additions. Any other loss changes no status.
 */
export async function recordDispute(
  req: PayloadRequest,
  before: LockedOrder,
  payment: Checkout,
  dispute: StripeDispute,
  readAt: Date,
): Promise<void> {
  const isNews = await saveDispute(req, before, payment, dispute, readAt)
  const { order, cancels } = await followMoney(req, before, 'Payment disputed')
  if (isNews) {
    await recordFraudSignal(req, order, 'dispute', dispute.id)
    await alertAdmins(req, order, {
      kind: 'dispute-alert',
      ...describeDispute(order, payment, dispute, cancels),
    })
  }
  if (cancels) {
    const summary = 'Order cancelled because the bank reversed its payment'
    await cancelOrder(req, order, { actor: 'shop', summary })
  }
}
