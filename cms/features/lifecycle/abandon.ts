import type { PayloadRequest } from 'payload'
import type { LockedOrder } from '../orders/record/order-store.ts'
import { checkoutsOf } from '../payments/checkout/checkout-store.ts'
import { cancelOrder } from './cancel.ts'

export const ABANDONED_AFTER_DAYS = 3

/** Nobody has paid in time. An order with an open checkout is kept: only Stripe can say that. */
export async function expireOrder(req: PayloadRequest, order: LockedOrder): Promise<void> {
  const open = await checkoutsOf(req, order.id, 'open')
  if (order.status !== 'pending' || open.length > 0) return
  const summary = `Order expired after ${ABANDONED_AFTER_DAYS} days without payment`
  await cancelOrder(req, order, { actor: 'shop', summary })
}
