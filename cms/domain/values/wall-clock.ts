import { TZDate } from '@date-fns/tz'

/** When the clocks of a zone show this `2027-01-05` and `15:20`. Null without a day of our era. */
export function momentAt(day: string, time: string, timeZone: string): string | null {
  const [year = 0, month = 1, date = 1] = day.split('-').map(Number)
  const [hours = 0, minutes = 0] = time.split(':').map(Number)
  if (year < 1900) return null
  return new Date(new TZDate(year, month - 1, date, hours, minutes, timeZone)).toISOString()
}
