import type { PayloadRequest } from 'payload'
import { hasAllGoneBack } from '../../domain/payments/books.ts'
import { adjustShare } from '../making/earnings/artist-share.ts'
import { markOnce } from '../orders/record/order-marks.ts'
import type { LockedOrder } from '../orders/record/order-store.ts'
import { readBooks, saleIn, usedIn } from '../payments/refunds/read-books.ts'
import { recountMoney } from '../payments/refunds/recount-money.ts'
import { undoAddition } from './undo-addition.ts'

/**
 * What follows any news of a refund or a dispute: the order's amounts, the ledger, and the end of an
 * addition that nothing is left of. `cancels` says that nothing is left of the first payment.
 */
export async function followMoney(
  req: PayloadRequest,
  before: LockedOrder,
  ledgerNote?: string,
): Promise<{ order: LockedOrder; cancels: boolean }> {
  let order = await recountMoney(req, before)
  await adjustShare(req, order, ledgerNote)
  if (order.status === 'cancelled') return { order, cancels: false }

  const books = await readBooks(req, order.id)
  const sale = saleIn(books)
  if (sale && hasAllGoneBack(sale)) return { order, cancels: true }
  for (const { payment } of usedIn(books).filter(hasAllGoneBack).reverse()) {
    if (payment.kind === 'addition' && (await markOnce(req, order.id, `undone ${payment.id}`)))
      order = await undoAddition(req, order, payment)
  }
  return { order, cancels: false }
}
