import type { Books } from './books.ts'
import { type Payment, subtotalOf } from './payment.ts'

/** An order's columns of money. Only `amountTipped` holds tips, and only `amountTax` tax alone. */
export interface OrderTotals {
  /** The prices of the lines, before any discount or added tax. */
  totalPrice: number
  amountDiscounted: number
  /** What the card was charged. It holds the tax, as do the two that follow. */
  amountPaid: number
  amountRefunded: number
  amountLost: number
  amountTax: number
  /** The tax in what was refunded or lost. */
  taxReturned: number
  /** What is left of the tips, without tax. */
  amountTipped: number
}

type Counted = Pick<Books, 'refunded' | 'lost' | 'taxReturned' | 'kept'> & { payment: Payment }

/** Of the payments that an order used, so none that was made in error. */
export function orderTotals(books: Counted[]): OrderTotals {
  const sum = (part: (each: Counted) => number, ofTips = false): number =>
    books
      .filter(({ payment }) => (payment.kind === 'tip') === ofTips)
      .reduce((total, each) => total + part(each), 0)
  return {
    totalPrice: sum(({ payment }) => subtotalOf(payment.lines)),
    amountDiscounted: sum(({ payment }) => payment.discount),
    amountPaid: sum(({ payment }) => payment.amount),
    amountRefunded: sum(({ refunded }) => refunded),
    amountLost: sum(({ lost }) => lost),
    amountTax: sum(({ payment }) => payment.tax),
    taxReturned: sum(({ taxReturned }) => taxReturned),
    amountTipped: sum(({ kept }) => kept, true),
  }
}

/** What the shop kept of an order, without tax and tips. */
export function netOf(order: OrderTotals): number {
  const { amountPaid, amountRefunded, amountLost, amountTax, taxReturned } = order
  return amountPaid - amountRefunded - amountLost - (amountTax - taxReturned)
}
