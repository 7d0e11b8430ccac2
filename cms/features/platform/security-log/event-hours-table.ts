import { bigint, pgTable, text, timestamp } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { SecurityEventType } from '../../../domain/accounts/security-events.ts'

/**
 * The sums of `security_events` for each hour, which a trigger keeps. A migration written by hand
 * made both, so this is not among the feature's `tables`.
 */
export const eventHours = pgTable('security_event_hours', {
  hour: timestamp('hour', { withTimezone: true }).notNull(),
  eventType: text('event_type').$type<SecurityEventType>().notNull(),
  events: bigint('events', { mode: 'number' }).notNull(),
  records: bigint('records', { mode: 'number' }).notNull(),
})
