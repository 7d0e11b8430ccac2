import type { Books } from './books.ts'

type Refundable = Pick<Books, 'left' | 'outstanding'>

/**
 * Which payments a refund comes from, given oldest first. What is already owed goes first. The rest
 * is taken from the newest payment back, since emptying the first one cancels the order.
 */
export function shareOutRefund<Source extends Refundable>(
  sources: Source[],
  amount: number,
): { source: Source; amount: number }[] {
  const parts = sources.toReversed().map((source) => ({ source, amount: 0 }))
  let rest = amount
  for (const limit of ['outstanding', 'left'] as const) {
    for (const part of parts) {
      const taken = Math.min(rest, part.source[limit] - part.amount)
      part.amount += taken
      rest -= taken
    }
  }
  return parts.filter((part) => part.amount > 0)
}
