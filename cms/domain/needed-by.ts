import * as z from 'zod/mini'
import { dueDate, type OrderTerms } from './quote.ts'

const DAY_MS = 24 * 3_600_000
const MAX_DAYS_AHEAD = 730
const NOT_A_DATE = 'Please enter the date when you need the song, or leave it empty'

/** A plain date, `2027-02-14`: the day is the same wherever the order is read. */
export const neededBySchema = z.iso.date(NOT_A_DATE)

/** The plain date on which `moment` falls, in this device's time zone. */
export function localDay(moment: Date): string {
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000)
  return shifted.toISOString().slice(0, 10)
}

/** `earliest` is the customer's today. The server does not know their time zone, and allows for any. */
export function neededByProblem(day: string, earliest: string): string | null {
  if (!neededBySchema.safeParse(day).success) return NOT_A_DATE
  if (day < earliest) return 'The date when you need the song is in the past'
  const tooFar = Date.parse(day) - Date.now() > MAX_DAYS_AHEAD * DAY_MS
  return tooFar ? 'The date when you need the song must be within two years' : null
}

/** `Sunday, February 14, 2027` */
export function formatNeededBy(day: string): string {
  return new Date(day).toLocaleDateString('en-US', { dateStyle: 'full', timeZone: 'UTC' })
}

/** The moment at which that day has ended everywhere on earth. */
export function endOfDay(day: string): Date {
  return new Date(Date.parse(day) + 1.5 * DAY_MS)
}

export type Arrival = 'in-time' | 'on-the-day' | 'too-late'

/** For an order paid at `now`, by the end of its promised range. */
export function arrival(
  terms: Pick<OrderTerms, 'deliveryHours'>,
  neededBy: string,
  now: Date,
  extraDays = 0,
): Arrival {
  const day = localDay(new Date(dueDate(terms, now).getTime() + extraDays * DAY_MS))
  if (day === neededBy) return 'on-the-day'
  return day < neededBy ? 'in-time' : 'too-late'
}
