import { type Promised, promisedDate } from '../orders/promised-date.ts'
import { costOf, type Payment } from './payment.ts'

/** The key of the refund, within its order. */
export const LATE_RUSH_KEY = 'late-rush'

/** What was paid for rush, after its discount and with its tax. */
export function rushFeePaid(payment: Payment): number {
  return costOf(payment, ({ kind }) => kind === 'rush').withTax
}

/** By the first delivery and the first due date: a revision changes neither. */
export function isLateRush(order: Promised & { deliveredAt?: string | null }): boolean {
  const { terms, paidAt, deliveredAt } = order
  if (!terms.rush || !paidAt || !deliveredAt) return false
  return new Date(deliveredAt) > promisedDate(order)
}

/**
 * Whether a refund gave back the rush fee. One that a person made does if it is for exactly that
 * fee, or if it covers the fee and was made once the order was late.
 */
export function returnsRushFee(
  order: Promised,
  fee: number,
  refund: { amount: number; origin: string; createdAt: string },
): boolean {
  if (refund.origin === 'shop') return true
  if (refund.origin === 'surcharge') return false
  if (fee === 0 || !order.paidAt || refund.origin === 'surplus') return false
  const wasLate = new Date(refund.createdAt) > promisedDate(order)
  return refund.amount === fee || (wasLate && refund.amount > fee)
}

/** One upload of the song. `checkedAt` is when the shop sent it back, if it did. */
interface Take {
  uploadedAt: number
  checkedAt?: number
}

/**
 * Whether the artist made the song late, given the takes up to the one that was delivered. Time in
 * which a take waited for the shop's check is not theirs, nor is a due date that passed meanwhile.
 */
export function isArtistsDelay(takes: Take[], dueAt: number): boolean {
  let waited = 0
  for (const { uploadedAt, checkedAt = uploadedAt } of takes) {
    if (uploadedAt > dueAt + waited) return true
    if (checkedAt >= dueAt + waited) return false
    waited += checkedAt - uploadedAt
  }
  return false
}
