import { sql } from '@payloadcms/db-postgres'
import type { SQL } from '@payloadcms/db-postgres/drizzle'

export const HOUR_MS = 3_600_000

/** Rows of `at`, `event_type`, `events` and `records`. One record can stand for many events. */
export function eventsSince(since: Date): SQL {
  return sql`select created_at as at, event_type, times as events, 1 as records
    from security_events where created_at >= ${since}`
}

/** The same columns and the same totals, with whole hours read from the sums that a trigger keeps. */
export function eventSumsSince(since: Date): SQL {
  const wholeHour = new Date(Math.ceil(since.getTime() / HOUR_MS) * HOUR_MS)
  return sql`${eventsSince(since)} and created_at < ${wholeHour} union all
    select hour, event_type, events, records from security_event_hours where hour >= ${wholeHour}`
}
