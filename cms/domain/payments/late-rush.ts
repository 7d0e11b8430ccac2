import { dueDate, type OrderLine, type OrderTerms } from '../catalogue/quote.ts'

/** The key of the refund, within its order. The artist's share looks for it. */
export const LATE_RUSH_KEY = 'late-rush'

/** What was paid for rush: a discount is spread over the lines by their prices. */
export function rushFeePaid(order: {
  lines: OrderLine[]
  totalPrice: number
  amountPaid: number
}): number {
  const price = order.lines.find(({ kind }) => kind === 'rush')?.price ?? 0
  return price && Math.round((price * order.amountPaid) / order.totalPrice)
}

/** By the first delivery and the first due date: a revision changes neither. */
export function isLateRush({
  terms,
  paidAt,
  deliveredAt,
}: {
  terms: OrderTerms
  paidAt?: string | null
  deliveredAt?: string | null
}): boolean {
  if (!terms.rush || !paidAt || !deliveredAt) return false
  return new Date(deliveredAt) > dueDate(terms, new Date(paidAt))
}
