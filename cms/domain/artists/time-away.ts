import * as z from 'zod/mini'
import { daysBetween } from '../values/plain-days.ts'

export const MAX_TIMES_AWAY = 20
const MAX_DAYS_AHEAD = 730
const BAD_LIST = 'Time away must be a list of first and last days'
const BAD_DAY = 'Time away needs a first and a last day, such as 2027-02-14'

/** Plain dates in the shop's time zone. Both days are away. */
export interface DaysAway {
  from: string
  to: string
}

const daysAwaySchema = z
  .object({ from: z.iso.date(BAD_DAY), to: z.iso.date(BAD_DAY) }, BAD_DAY)
  .check(z.refine(({ from, to }) => from <= to, 'The last day away cannot be before the first'))

export const timeAwaySchema = z
  .array(daysAwaySchema, BAD_LIST)
  .check(z.maxLength(MAX_TIMES_AWAY, `There is room for ${MAX_TIMES_AWAY} times away`))

export function timeAwayProblem(days: DaysAway, today: string): string | null {
  if (days.to < today) return `${formatDaysAway(days)} is in the past`
  const isNear = (day: string): boolean => Math.abs(daysBetween(today, day)) <= MAX_DAYS_AHEAD
  return isNear(days.from) && isNear(days.to) ? null : 'Time away must be within two years of today'
}

/** Earliest first, with those that overlap joined. */
export function tidyTimeAway(times: DaysAway[]): DaysAway[] {
  const tidy: DaysAway[] = []
  for (const { from, to } of times.toSorted((one, other) => one.from.localeCompare(other.from))) {
    const last = tidy.at(-1)
    if (!last || last.to < from) tidy.push({ from, to })
    else if (last.to < to) last.to = to
  }
  return tidy
}

/** `Feb 10 – 14, 2027` */
export function formatDaysAway({ from, to }: DaysAway): string {
  const format = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' })
  return format.formatRange(new Date(from), new Date(to))
}
