import type { PayloadRequest } from 'payload'
import { artistFee } from '../../../domain/payments/artist-fee.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { sumOf } from '../../../domain/values/money.ts'
import type { Checkout, Earning, Order } from '../../../payload-types.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import type { PaymentBooks } from '../../payments/refunds/read-books.ts'
import { addLine } from './ledger.ts'

// A tip, and an addition that was bought after delivery, each have lines of their own in the ledger.

function linesFor(payment: Checkout, lines: Earning[]): Earning[] {
  return lines.filter(({ checkout }) => idOf(checkout) === payment.id)
}

/** Whether it is no part of the song's share. */
export function hasOwnLines(order: Order, payment: Checkout, lines: Earning[]): boolean {
  if (payment.kind !== 'addition') return payment.kind === 'tip'
  const { deliveredAt } = order
  const isLater = deliveredAt && payment.paidAt && new Date(payment.paidAt) > new Date(deliveredAt)
  return Boolean(isLater) || linesFor(payment, lines).length > 0
}

/** What an addition brings the artist once it is delivered. */
function additionFee(order: Order, books: PaymentBooks): number {
  return order.status === 'cancelled' ? 0 : artistFee(books, { share: order.artistShare ?? 0 })
}

/** The same for the artist whom the order is with: nothing, if another has earned it. */
export function additionFeeOnOffer(order: Order, books: PaymentBooks, lines: Earning[]): number {
  const own = linesFor(books.payment, lines)
  const isAnothers = sumOf(own) !== 0 && idOf(own.at(-1)?.artist) !== idOf(order.artist)
  return isAnothers ? 0 : additionFee(order, books)
}

function earnedOf(order: Order, books: PaymentBooks): number {
  const { kind, lines } = books.payment
  if (kind === 'tip') return artistFee(books, { share: 100 })
  const isOwed = lines.some((line) => line.kind === 'instrumental') && !order.instrumental
  return isOwed ? 0 : additionFee(order, books)
}

/** Adds the difference between what the payment has earned and what the ledger says, if there is one. */
export async function settleOwnLines(
  req: PayloadRequest,
  order: LockedOrder,
  books: PaymentBooks,
  lines: Earning[],
  reference?: string,
): Promise<void> {
  const { id, kind, addition } = books.payment
  const own = linesFor(books.payment, lines)
  const standing = sumOf(own)
  const amount = earnedOf(order, books) - standing
  // An addition that was taken back is earned anew, by whoever delivers it then.
  const earlier = kind === 'tip' || standing !== 0 ? own.at(-1) : undefined
  const artist = idOf(earlier?.artist) ?? addition?.tipTo ?? idOf(order.artist)
  if (amount === 0 || !artist || kind === 'order') return
  const entry = earlier ? ({ kind: 'adjustment', reference } as const) : { kind }
  await addLine(req, { artist, order: order.id, checkout: id, amount, ...entry })
}
