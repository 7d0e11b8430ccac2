import { dueDate, type OrderTerms } from '../catalogue/quote.ts'
import { lyricsWaitHours } from './lyrics-first.ts'

/** What decides an order's date. An order is one of these as it stands. */
export interface Promised {
  terms: OrderTerms
  approveLyrics?: boolean | null
  /** Set at checkout, where full diaries or the buyer's own choice make it later than usual. */
  promisedAt?: string | null
  paidAt?: string | null
  /** Stands in for `paidAt` once the date was brought forward. */
  timedFrom?: string | null
}

/** The end of the package's range, and any hours with the lyrics, counted from payment. */
export function usualDate(order: Promised, now = new Date()): Date {
  const made = dueDate(order.terms, new Date(order.timedFrom ?? order.paidAt ?? now))
  return new Date(made.getTime() + lyricsWaitHours(order) * 3_600_000)
}

/**
 * The date that an order was sold with, or would have if it were paid `now`. It is the order's
 * first `dueAt`, and unlike that, a revision does not move it. Bringing the date forward moves both.
 */
export function promisedDate(order: Promised, now = new Date()): Date {
  return new Date(Math.max(+usualDate(order, now), +new Date(order.promisedAt ?? 0)))
}
