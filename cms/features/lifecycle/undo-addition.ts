import type { PayloadRequest } from 'payload'
import type { Checkout } from '../../payload-types.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import type { LockedOrder } from '../orders/record/order-store.ts'

/** All of an addition's money has gone back, and its order stands. This runs once for a payment. */
export async function undoAddition(
  req: PayloadRequest,
  order: LockedOrder,
  payment: Checkout,
): Promise<LockedOrder> {
  const summary = `Taken back: ${payment.lines.map(({ name }) => name).join(', ')}`
  await addToHistory(req, order, { type: payment.kind, summary, actor: 'shop' })
  return order
}
