import type { PayloadRequest } from 'payload'
import { listDisputes, listRefunds } from '../../../adapters/stripe-refunds.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Checkout } from '../../../payload-types.ts'
import { withLockedOrder } from '../../orders/record/order-store.ts'
import { confirmRefunds } from '../confirm-refund.ts'
import { recordDispute } from '../dispute.ts'

/** Reads a payment's refunds and disputes afresh from Stripe, whoever made them. Safe to repeat. */
export async function refreshPayment(outer: PayloadRequest, payment: Checkout): Promise<void> {
  const { paymentIntentId } = payment
  if (!paymentIntentId) return
  const orderId = idOf(payment.order)
  const readAt = new Date()
  const [refunds, disputes] = await Promise.all([
    listRefunds(paymentIntentId),
    listDisputes(paymentIntentId),
  ])

  if (refunds.length > 0) {
    await withLockedOrder(outer, orderId, (req, order) =>
      confirmRefunds(req, order, payment, refunds),
    )
  }
  for (const dispute of disputes) {
    await withLockedOrder(outer, orderId, (req, order) =>
      recordDispute(req, order, payment, dispute, readAt),
    )
  }
}
