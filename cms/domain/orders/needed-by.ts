import { endOfDay } from '../values/end-of-day.ts'

const DAY_MS = 24 * 3_600_000
const MAX_DAYS_AHEAD = 730
export const NOT_A_DATE = 'Please enter the date when you need the song, or leave it empty'
export const PAST_DATE = 'That date is in the past'

/** For a plain date, `2027-02-14`. A day is past only once it has ended in every time zone. */
export function neededByProblem(day: string, now: number): string | null {
  if (new Date(day).toJSON()?.slice(0, 10) !== day) return NOT_A_DATE
  if (endOfDay(day).getTime() < now) return PAST_DATE
  return Date.parse(day) > now + MAX_DAYS_AHEAD * DAY_MS
    ? 'Please choose a date within two years'
    : null
}

/** `Sunday, February 14, 2027` */
export function formatNeededBy(day: string): string {
  return new Date(day).toLocaleDateString('en-US', { dateStyle: 'full', timeZone: 'UTC' })
}
