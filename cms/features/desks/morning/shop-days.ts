import { and, type AnyColumn, gte, lt, type SQL, sql } from '@payloadcms/db-postgres/drizzle'
import { endOfDay } from '../../../domain/values/end-of-day.ts'
import { addDays, daysBetween } from '../../../domain/values/plain-days.ts'
import { rememberDays } from '../../../domain/values/remember-days.ts'

/** A run of the shop's days, for grouping rows by one of their times. */
export interface ShopDays {
  /** Oldest first. */
  days: string[]
  include(time: AnyColumn): SQL | undefined
  /** The place in `days` of a time that they include. */
  indexOf(time: AnyColumn): SQL<number>
}

const startOf = rememberDays((day, timeZone) => +endOfDay(addDays(day, -1), timeZone) + 1000)

/** The days are cut here, because PostgreSQL may not know a zone by the name that a browser gives it. */
export function shopDays(from: string, to: string, timeZone: string): ShopDays {
  const days = Array.from({ length: daysBetween(from, to) + 1 }, (_, index) => addDays(from, index))
  const start = (day: string): string => new Date(startOf(day, timeZone)).toISOString()
  const starts = days.map(start)
  return {
    days,
    include: (time) => and(gte(time, start(from)), lt(time, start(addDays(to, 1)))),
    indexOf: (time) => sql<number>`width_bucket(${time}, ${sql.param(starts)}::timestamptz[]) - 1`,
  }
}
