import { and, eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { add_ons, songs } from '../../../db-schema.ts'
import { type Schedule, songsAtRisk } from '../../../domain/artists/schedule.ts'
import type { WorkloadReport } from '../../../domain/artists/workload.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { type OrderWork, readSchedules } from './read-schedules.ts'
import { workloadOf } from './standing.ts'

/** The paid songs that their artists will not finish in time. One that waits for its check is made. */
export async function workAtRisk(
  req: PayloadRequest,
  schedules: Schedule<OrderWork>[],
): Promise<OrderWork[]> {
  const now = Date.now()
  const risky = schedules
    .flatMap((schedule) => songsAtRisk(schedule, now))
    .filter(({ since }) => since !== null)
  if (risky.length === 0) return []
  const waiting = await database(req)
    .select({ orderId: songs.order })
    .from(songs)
    .where(and(eq(songs.state, 'waiting'), eq(songs.kind, 'song')))
  const made = new Set(waiting.map(({ orderId }) => orderId))
  return risky.filter(({ orderId }) => !made.has(orderId))
}

async function rushHours(req: PayloadRequest): Promise<number | null> {
  const [rush] = await database(req)
    .select({ hours: add_ons.deliveryHours_max })
    .from(add_ons)
    .where(and(eq(add_ons.kind, 'rush'), eq(add_ons.active, true)))
  return rush?.hours ?? null
}

export async function reportWorkload(req: PayloadRequest, id: string): Promise<WorkloadReport> {
  const workload = await workloadOf(req, id)
  const schedules = await readSchedules(req, { artistIds: [id], allWork: true })
  // What is late already is no longer a risk.
  const risky = (await workAtRisk(req, schedules)).filter(({ dueAt }) => dueAt > Date.now())
  return {
    ...workload,
    timeZone: (await shopTimeZone(req)) ?? 'UTC',
    rushHours: await rushHours(req),
    atRisk: risky.map(({ orderId }) => orderId),
  }
}
