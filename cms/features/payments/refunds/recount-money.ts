import { isDeepStrictEqual } from 'node:util'
import type { PayloadRequest } from 'payload'
import type { DisputeOutcome } from '../../../domain/payments/payment-responses.ts'
import { changeOrder, type LockedOrder } from '../../orders/record/order-store.ts'
import { readBooks, saleIn, totalOf } from './read-books.ts'

/** With several disputes, the order shows the first of these that any of them has. */
const OUTCOMES: DisputeOutcome[] = ['open', 'lost', 'won']

/** The only writer of an order's amounts after its payment. It follows every refund and dispute. */
export async function recountMoney(req: PayloadRequest, order: LockedOrder): Promise<LockedOrder> {
  const books = await readBooks(req, order.id)
  const sale = saleIn(books)
  const outcomes = sale?.disputes.map(({ outcome }) => outcome) ?? []
  const amounts = {
    amountRefunded: sale?.refunded ?? 0,
    amountLost: sale?.lost ?? 0,
    amountOwed:
      totalOf(books, 'unsent') + totalOf(books, 'pending') + totalOf(books, 'outstanding'),
    dispute: OUTCOMES.find((outcome) => outcomes.includes(outcome)) ?? null,
  }
  const isSame = isDeepStrictEqual(order, { ...order, ...amounts })
  return isSame ? order : changeOrder(req, order, amounts)
}
