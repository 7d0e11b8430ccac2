import { sql } from '@payloadcms/db-postgres'
import {
  index,
  integer,
  pgTable,
  text,
  timestamp,
  uuid,
} from '@payloadcms/db-postgres/drizzle/pg-core'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Payload, PayloadRequest } from 'payload'
import { database } from '../adapters/database.ts'
import type { SecurityEventType } from '../domain/accounts/security-events.ts'
import { clientAddress } from './client-address.ts'
import { EventTally } from './event-tally.ts'

export const securityEvents = pgTable(
  'security_events',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    eventType: text('event_type').$type<SecurityEventType>().notNull(),
    ipAddress: text('ip_address').notNull(),
    userId: uuid('user_id'),
    times: integer('times').notNull().default(1),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [index('security_events_time_idx').on(table.createdAt, table.eventType)],
)

const PAUSE_MS = 20

const tally = new EventTally()
let isSaving = false

/** One statement at a time, so that a flood takes a single connection from the pool. */
async function saveTally(payload: Payload): Promise<void> {
  isSaving = true
  for (let rows = tally.take(); rows.length > 0; rows = tally.take()) {
    await database({ payload })
      .insert(securityEvents)
      .values(rows)
      .onConflictDoUpdate({
        target: securityEvents.id,
        set: { times: sql`${securityEvents.times} + excluded.times` },
      })
      .catch((err: unknown) => payload.logger.warn({ err }, 'Security events were not saved'))
    await sleep(PAUSE_MS)
  }
  isSaving = false
}

/** Written beside the request's transaction and not waited for: a refusal rolls that one back. */
export function recordSecurityEvent(
  req: Pick<PayloadRequest, 'payload' | 'headers' | 'user'>,
  eventType: SecurityEventType,
  userId: string | undefined = req.user?.id,
): void {
  tally.add({ eventType, ipAddress: clientAddress(req), userId }, Date.now())
  if (!isSaving) void saveTally(req.payload)
}
