import type { OrderLine } from '../catalogue/quote.ts'

/** What was paid for choosing the artist: a discount is spread over the lines by their prices. */
export function surchargePaid(order: {
  lines: Pick<OrderLine, 'kind' | 'price'>[]
  totalPrice: number
  amountPaid: number
}): number {
  const price = order.lines.find(({ kind }) => kind === 'artist')?.price ?? 0
  return price && Math.round((price * order.amountPaid) / order.totalPrice)
}
