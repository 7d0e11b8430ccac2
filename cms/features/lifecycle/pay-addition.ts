import type { PayloadRequest } from 'payload'
import type { Checkout } from '../../payload-types.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import type { LockedOrder } from '../orders/record/order-store.ts'

/**
 * What a paid addition or tip does to its order, whose amounts hold it already. This runs exactly once
 * for a payment. `stripe/confirm-payment.ts` then writes the ledger and mails the receipt.
 */
export async function payAddition(
  req: PayloadRequest,
  order: LockedOrder,
  payment: Checkout,
): Promise<LockedOrder> {
  const summary = `Paid for: ${payment.lines.map(({ name }) => name).join(', ')}`
  await addToHistory(req, order, { type: payment.kind, summary, actor: 'customer' })
  return order
}
