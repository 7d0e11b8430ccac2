import { isDeepStrictEqual } from 'node:util'
import type { PayloadRequest } from 'payload'
import { orderTotals } from '../../../domain/payments/order-totals.ts'
import type { DisputeOutcome } from '../../../domain/payments/payment-responses.ts'
import { changeOrder, type LockedOrder } from '../../orders/record/order-store.ts'
import { changeCheckout } from '../checkout/checkout-store.ts'
import { readBooks, totalOf, usedIn } from './read-books.ts'

/** With several disputes, the order shows the first of these that any of them has. */
const OUTCOMES: DisputeOutcome[] = ['open', 'lost', 'won']

/**
 * The only writer of an order's amounts after its first payment. It follows every further payment,
 * refund and dispute.
 */
export async function recountMoney(req: PayloadRequest, order: LockedOrder): Promise<LockedOrder> {
  const books = await readBooks(req, order.id)
  const used = usedIn(books)
  for (const { payment, kept } of used)
    if (payment.kept !== kept) await changeCheckout(req, order, payment, { kept })

  const outcomes = used.flatMap(({ disputes }) => disputes).map(({ outcome }) => outcome)
  const amounts = {
    // An unpaid order keeps the price that it was quoted.
    ...(used.length > 0 && orderTotals(used)),
    amountOwed:
      totalOf(books, 'unsent') + totalOf(books, 'pending') + totalOf(books, 'outstanding'),
    dispute: OUTCOMES.find((outcome) => outcomes.includes(outcome)) ?? null,
  }
  const isSame = isDeepStrictEqual(order, { ...order, ...amounts })
  return isSame ? order : changeOrder(req, order, amounts)
}
