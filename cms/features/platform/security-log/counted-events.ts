import { sql } from '@payloadcms/db-postgres'
import { and, gte, lt } from '@payloadcms/db-postgres/drizzle'
import type { SubqueryWithSelection } from '@payloadcms/db-postgres/drizzle/pg-core'
import { subquery } from '../../../adapters/database.ts'
import type { SecurityEventType } from '../../../domain/accounts/security-events.ts'
import { securityEvents } from '../../../http/security-events.ts'
import { eventHours } from './event-hours-table.ts'

export const HOUR_MS = 3_600_000

/** One record can stand for many events. */
const singles = {
  at: sql<Date>`${securityEvents.createdAt}`.as('at'),
  type: sql<SecurityEventType>`${securityEvents.eventType}`.as('type'),
  events: sql<number>`${securityEvents.times}`.as('events'),
  records: sql<number>`1`.as('records'),
}

type CountedEvents = SubqueryWithSelection<typeof singles, 'counted'>

export function eventsSince(since: Date): CountedEvents {
  return subquery
    .select(singles)
    .from(securityEvents)
    .where(gte(securityEvents.createdAt, since))
    .as('counted')
}

/** The same columns and the same totals, with whole hours read from their sums. */
export function eventSumsSince(since: Date): CountedEvents {
  const wholeHour = new Date(Math.ceil(since.getTime() / HOUR_MS) * HOUR_MS)
  const { hour, eventType, events, records } = eventHours
  const firstMinutes = subquery
    .select(singles)
    .from(securityEvents)
    .where(and(gte(securityEvents.createdAt, since), lt(securityEvents.createdAt, wholeHour)))
  const hours = subquery
    .select({ at: hour, type: eventType, events, records })
    .from(eventHours)
    .where(gte(hour, wholeHour))
  return firstMinutes.unionAll(hours).as('counted')
}
