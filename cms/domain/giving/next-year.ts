import { endOfDay } from '../values/end-of-day.ts'
import { formatDate, plainDay } from '../values/moment.ts'
import { addDays } from '../values/plain-days.ts'
import type { ReminderWording } from './follow-ups.ts'

const HOUR_MS = 3_600_000
const LEAST_WEEKS = 4
/** Beyond the slowest package: time to read the mail, to write the story, and for the post. */
const SPARE_DAYS = 14

/** The day that a song was for, as a plain date, and how the shop knows it. */
export interface SongDay {
  day: string
  from: 'needed-by' | 'reveal' | 'delivery'
}

interface Dated {
  neededBy?: string | null
  deliveredAt?: string | null
}

/** The buyer's own date comes first. Null while there is neither that nor a song. */
export function songDay(
  { neededBy, deliveredAt }: Dated,
  timeZone: string,
  gift?: { revealAt: Date | null; timeZone: string } | null,
): SongDay | null {
  if (neededBy) return { day: neededBy, from: 'needed-by' }
  if (gift?.revealAt) return { day: plainDay(gift.revealAt, gift.timeZone), from: 'reveal' }
  return deliveredAt ? { day: plainDay(deliveredAt, timeZone), from: 'delivery' } : null
}

/** February 29 becomes the 28th, since a reminder is better early than late. */
export function aYearAfter(day: string): string {
  return `${Number(day.slice(0, 4)) + 1}${day.slice(4).replace('-02-29', '-02-28')}`
}

export function weeksAhead(slowestPackageDays: number): number {
  return Math.max(LEAST_WEEKS, Math.ceil((slowestPackageDays + SPARE_DAYS) / 7))
}

/** About ten in the morning for the buyer. */
export function reminderTime(day: string, weeks: number, timeZone: string): Date {
  const end = endOfDay(addDays(aYearAfter(day), -7 * weeks), timeZone)
  return new Date(end.getTime() + 1000 - 14 * HOUR_MS)
}

export function formatPlainDay(day: string): string {
  return formatDate(day, 'UTC')
}

export function nextYearWording(day: string | null, weeks: number): ReminderWording {
  return {
    label: 'Remind me next year',
    promise: day
      ? `One email, about ${weeks} weeks before ${formatPlainDay(aYearAfter(day))}, in time for another song.`
      : `One email, about ${weeks} weeks before the day comes round again. We go by the gift’s reveal date, or else the day your song is delivered.`,
  }
}
