import type { OrderLine } from '../catalogue/quote.ts'
import type { OrderStatus } from '../orders/order-moves.ts'
import { netOf, type Takings } from '../payments/books.ts'
import { surchargePaid } from '../payments/surcharge.ts'

export const ENTRY_LABELS = {
  share: 'Song delivered',
  adjustment: 'Refund adjustment',
  payout: 'Payout',
  void: 'Payout voided',
  withdrawal: 'Song withdrawn',
}

/** In cents. What is owed is below zero when a refund came after the payout. */
export interface Balance {
  earned: number
  paidOut: number
  owed: number
}

export interface ArtistBalance extends Balance {
  id: string
  name: string
}

export interface LedgerLine {
  id: string
  kind: keyof typeof ENTRY_LABELS
  amount: number
  artistName: string
  orderNumber: string | null
  reference: string | null
  createdAt: string
}

interface Sale extends Takings {
  status: OrderStatus
  lines: Pick<OrderLine, 'kind' | 'price'>[]
  totalPrice: number
  /** In percent. */
  artistShare?: number | null
  surchargeReturned?: boolean | null
}

/** As if the surcharge had never been paid, also while its refund is still on its way. */
function withoutSurcharge(sale: Sale): Sale {
  const returned = surchargePaid(sale)
  const lines = sale.lines.filter(({ kind }) => kind !== 'artist')
  return {
    ...sale,
    lines,
    totalPrice: lines.reduce((sum, { price }) => sum + price, 0),
    amountPaid: sale.amountPaid - returned,
    amountRefunded: Math.max(sale.amountRefunded + sale.amountLost - returned, 0),
    amountLost: 0,
  }
}

/**
 * The artist's part of what the shop kept. A discount or a refund is spread evenly over the
 * lines, and the print is left out. `excused` is what was refunded for the shop's own delay.
 */
export function artistFee(order: Sale, excused = 0): number {
  const sale = order.surchargeReturned ? withoutSurcharge(order) : order
  if (sale.status === 'cancelled' || sale.totalPrice === 0) return 0
  const music = sale.lines.reduce((sum, line) => sum + (line.kind === 'print' ? 0 : line.price), 0)
  const kept = netOf(sale) + excused
  return Math.round((kept * music * (sale.artistShare ?? 0)) / (sale.totalPrice * 100))
}
