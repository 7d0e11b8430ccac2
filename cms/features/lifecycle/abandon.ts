import { and, eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { orders } from '../../db-schema.ts'
import type { User } from '../../payload-types.ts'
import { type LockedOrder, lockOrders } from '../orders/record/order-store.ts'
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

/** The customer deletes their account. Cancelling keeps anyone from paying for a story that is gone. */
export async function cancelUnpaidOrders(req: PayloadRequest, user: User): Promise<void> {
  const unpaid = await lockOrders(req, and(eq(orders.user, user.id), eq(orders.status, 'pending')))
  const summary = 'Cancelled, because the account was deleted'
  for (const order of unpaid) await cancelOrder(req, order, { actor: 'shop', summary })
}
