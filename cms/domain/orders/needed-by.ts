import { plainDay, wallClock } from '../values/moment.ts'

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

/** The last moment of that day in a time zone, or without one, when it has ended everywhere on earth. */
export function endOfDay(day: string, timeZone?: string | null): Date {
  if (!timeZone) return new Date(Date.parse(day) + 1.5 * DAY_MS)
  const last = Date.parse(day) + DAY_MS - 1000
  const corrected = (guess: number): number =>
    guess + last - Date.parse(`${wallClock(new Date(guess), timeZone).replace(' ', 'T')}Z`)
  // The clocks may change that night, so the offsets of the day before and after are both tried.
  const ends = [corrected(last - DAY_MS), corrected(last + DAY_MS)]
  return new Date(Math.max(...ends.filter((end) => plainDay(new Date(end), timeZone) === day)))
}
