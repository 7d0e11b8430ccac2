import { boolean, pgTable, timestamp } from '@payloadcms/db-postgres/drizzle/pg-core'

/** One row: when a web process last reached the database. */
export const heartbeat = pgTable('heartbeat', {
  id: boolean('id').primaryKey().default(true),
  at: timestamp('at', { withTimezone: true }).notNull(),
})

/** The gaps in the heartbeat. */
export const downtimes = pgTable('downtimes', {
  from: timestamp('began_at', { withTimezone: true }).primaryKey(),
  until: timestamp('ended_at', { withTimezone: true }).notNull(),
})
