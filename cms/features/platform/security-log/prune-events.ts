import { desc, lt } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, subquery } from '../../../adapters/database.ts'
import { securityEvents } from '../../../http/security-events.ts'
import { eventHours } from './event-hours-table.ts'

const MOST_EVENTS = 1_000_000

export async function pruneSecurityEvents(req: PayloadRequest, before: Date): Promise<void> {
  const { createdAt } = securityEvents
  await database(req).delete(securityEvents).where(lt(createdAt, before))
  await database(req).delete(eventHours).where(lt(eventHours.hour, before))

  const oldestKept = subquery
    .select({ createdAt })
    .from(securityEvents)
    .orderBy(desc(createdAt))
    .offset(MOST_EVENTS)
    .limit(1)
  await database(req).delete(securityEvents).where(lt(createdAt, oldestKept))
}
