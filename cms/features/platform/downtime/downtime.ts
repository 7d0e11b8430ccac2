import { gt } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { Span } from '../../../domain/artists/working-time.ts'
import { inTransaction, lockName } from '../../../http/transaction.ts'
import { downtimes, heartbeat } from './tables.ts'

/** The heart beats each minute. A restart, or a busy job queue, is not downtime. */
const LEAST_DOWNTIME_MS = 5 * 60_000

/**
 * Notes that the shop is up. If it was not, the gap is recorded, and `makeUpFor` runs once for it
 * in the same transaction.
 */
export function beat(
  outer: PayloadRequest,
  makeUpFor: (req: PayloadRequest, downtime: { from: Date; until: Date }) => Promise<void>,
): Promise<void> {
  return inTransaction(outer, async (req) => {
    await lockName(req, 'heartbeat')
    const [last] = await database(req).select().from(heartbeat)
    const at = new Date()
    await database(req)
      .insert(heartbeat)
      .values({ at })
      .onConflictDoUpdate({ target: heartbeat.id, set: { at } })
    if (!last || at.getTime() - last.at.getTime() < LEAST_DOWNTIME_MS) return
    const downtime = { from: last.at, until: at }
    await database(req).insert(downtimes).values(downtime)
    await makeUpFor(req, downtime)
  })
}

export async function downtimesSince(req: PayloadRequest, since: Date): Promise<Span[]> {
  const found = await database(req).select().from(downtimes).where(gt(downtimes.until, since))
  return found.map(({ from, until }) => ({ from: from.getTime(), until: until.getTime() }))
}
