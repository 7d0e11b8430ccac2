import { index, pgTable, text, timestamp, uuid } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { database } from '../adapters/database.ts'
import type { SecurityEventType } from '../domain/security-events.ts'
import { clientAddress } from './client-address.ts'

export const securityEvents = pgTable(
  'security_events',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    eventType: text('event_type').$type<SecurityEventType>().notNull(),
    ipAddress: text('ip_address').notNull(),
    userId: uuid('user_id'),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [index('security_events_time_idx').on(table.createdAt, table.eventType)],
)

/** Written beside the request's transaction and not waited for: a refusal rolls that one back. */
export function recordSecurityEvent(
  req: Pick<PayloadRequest, 'payload' | 'headers' | 'user'>,
  eventType: SecurityEventType,
  userId: string | undefined = req.user?.id,
): void {
  database({ payload: req.payload })
    .insert(securityEvents)
    .values({ eventType, ipAddress: clientAddress(req), userId })
    .catch((err: unknown) => req.payload.logger.warn({ err }, 'A security event was not saved'))
}
