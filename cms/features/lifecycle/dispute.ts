import type { PayloadRequest } from 'payload'
import type { StripeDispute } from '../../adapters/stripe-refunds.ts'
import type { Checkout } from '../../payload-types.ts'
import { alertAdmins } from '../orders/notices/alert-admins.ts'
import { changeOrder, type LockedOrder } from '../orders/record/order-store.ts'
import { describeDispute } from '../payments/disputes/describe-dispute.ts'
import { saveDispute } from '../payments/disputes/dispute-store.ts'
import { recordFraudSignal } from '../payments/fraud/record-fraud-signal.ts'
import { cancelOrder } from './cancel.ts'

/** The cardholder has contested a payment, or their bank has decided. Losing cancels the order. */
export async function recordDispute(
  req: PayloadRequest,
  order: LockedOrder,
  payment: Checkout,
  dispute: StripeDispute,
): Promise<void> {
  if (!(await saveDispute(req, order, payment, dispute))) return

  await recordFraudSignal(req, order, 'dispute', dispute.id)
  await alertAdmins(req, order, { kind: 'dispute-alert', ...describeDispute(order, dispute) })
  // A payment made in error is no part of the order.
  if (payment.status !== 'paid') return

  const disputed = await changeOrder(req, order, { dispute: dispute.outcome })
  if (dispute.outcome === 'lost' && order.status !== 'cancelled') {
    const summary = 'Order cancelled because the bank reversed its payment'
    await cancelOrder(req, disputed, { actor: 'shop', summary })
  }
}
