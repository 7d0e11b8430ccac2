import { dueDate, type OrderTerms } from '../catalogue/quote.ts'
import { localDay } from './needed-by.ts'

export type Arrival = 'in-time' | 'on-the-day' | 'too-late'

/** For an order paid at `now`, by the end of its promised range. */
export function arrival(
  terms: Pick<OrderTerms, 'deliveryHours'>,
  neededBy: string,
  now: Date,
  extraDays = 0,
): Arrival {
  const day = localDay(new Date(dueDate(terms, now).getTime() + extraDays * 24 * 3_600_000))
  if (day === neededBy) return 'on-the-day'
  return day < neededBy ? 'in-time' : 'too-late'
}
