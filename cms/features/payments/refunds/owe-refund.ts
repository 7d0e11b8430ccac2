import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { refunds } from '../../../db-schema.ts'
import type { Checkout, Order, Refund } from '../../../payload-types.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { syncLater } from '../checkout/sync-later.ts'
import { recountMoney } from './recount-money.ts'
import { addRefund, findRefunds } from './refund-store.ts'

export interface RefundRequest {
  /** Names this refund within its order, in one word such as `late-rush`. Asking again changes nothing. */
  key: string
  /** In cents. Left out, it is all that is left. */
  amount?: number
  origin: Exclude<Refund['origin'], 'stripe' | 'other'>
  /** For admins alone. */
  reason: string
  /** A sentence for the customer's mail. */
  message?: string
}

/** One request makes a refund for each payment that it draws on. */
function storedKey(order: Order, key: string, { id, kind }: Checkout): string {
  return kind === 'order' ? `${order.id}:${key}` : `${order.id}:${key} ${id}`
}

export async function refundsWithKey(
  req: PayloadRequest,
  order: Order,
  key: string,
): Promise<Refund[]> {
  const all = await findRefunds(req, eq(refunds.order, order.id))
  return all.filter((refund) => refund.key.split(' ')[0] === `${order.id}:${key}`)
}

/** Writes down that money is owed. It is sent to Stripe after the commit. */
export async function oweRefund(
  req: PayloadRequest,
  order: LockedOrder,
  payment: Checkout,
  refund: RefundRequest & { amount: number; takesTheRest: boolean },
): Promise<Refund> {
  await syncLater(req, order)
  const key = storedKey(order, refund.key, payment)
  const owed = await addRefund(req, order, payment, { ...refund, key, status: 'requested' })
  await recountMoney(req, order)
  return owed
}
