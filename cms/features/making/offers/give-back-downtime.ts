import { and, eq, gt, sql } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { ScheduledJob } from '../../../adapters/job-queue.ts'
import { offers } from '../../../db-schema.ts'
import { beat } from '../../platform/downtime/downtime.ts'

/**
 * If the shop has just been down, each open offer gets back the time that it lost. Call it before
 * judging an offer, and outside the order's lock.
 */
export function giveBackDowntime(outer: PayloadRequest): Promise<void> {
  return beat(outer, async (req, downtime) => {
    const [from, until] = [downtime.from.toISOString(), downtime.until.toISOString()]
    const lost = sql`${until}::timestamptz - greatest(${from}::timestamptz, ${offers.createdAt})`
    await database(req)
      .update(offers)
      .set({ expiresAt: sql`${offers.expiresAt} + (${lost})` })
      .where(and(eq(offers.state, 'open'), gt(offers.expiresAt, from)))
  })
}

export const heartbeatJob: ScheduledJob = {
  name: 'heartbeat',
  cron: '* * * * *',
  run: giveBackDowntime,
}
