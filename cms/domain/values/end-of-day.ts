import { plainDay, wallClock } from './moment.ts'

const DAY_MS = 24 * 3_600_000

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
