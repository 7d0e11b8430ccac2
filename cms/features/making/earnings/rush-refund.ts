import { isRefunded } from '../../../domain/payments/books.ts'
import { returnsRushFee, rushFeePaid } from '../../../domain/payments/late-rush.ts'
import type { Order, Refund } from '../../../payload-types.ts'
import { type PaymentBooks, purchasesIn } from '../../payments/refunds/read-books.ts'

export interface RushPaid {
  /** Of the payment that bought it. */
  books: PaymentBooks
  /** After its discount and with its tax. */
  fee: number
  /** The refund that gave the fee back, or is meant to. A failed one is owed still. */
  refund: Refund | undefined
}

/** What was paid for the order's rush, with the song or added later. */
export function rushPaidIn(order: Order, all: PaymentBooks[]): RushPaid | undefined {
  const books = purchasesIn(all).findLast(({ payment }) =>
    payment.lines.some(({ kind }) => kind === 'rush'),
  )
  const fee = books ? rushFeePaid(books.payment) : 0
  if (!books || fee === 0) return undefined
  // An addition that was refunded whole leaves the order, also when that was for being late.
  if (!order.terms.rush && !books.refunds.some(({ origin }) => origin === 'shop')) return undefined
  const found = books.refunds.filter(
    (refund) => refund.status !== 'unneeded' && returnsRushFee(order, fee, refund),
  )
  return { books, fee, refund: found.find(isRefunded) ?? found.at(-1) }
}
