import { and, gte, isNotNull, isNull, or, sql, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import { isAtStage, isOpen } from '../../orders/stage/order-stage.ts'
import { readSchedules } from '../../site/artists/read-schedules.ts'
import { workAtRisk } from '../../site/artists/report-workload.ts'
import { artistWorkloads } from '../../site/artists/standing.ts'

/** Planning the work of more artists than this takes longer than the rest of the morning page. */
const MANY_ARTISTS = 80
const KEPT_MS = 60_000

let kept: { ids: string[]; until: number } | undefined

/** In a large shop the answer is up to a minute old. */
async function ordersWithoutTime(req: PayloadRequest): Promise<string[]> {
  if (kept && kept.until > Date.now()) return kept.ids
  const { artistId, songsPerWeek, timeAway } = artistWorkloads
  const limited = await database(req)
    .select({ artistId })
    .from(artistWorkloads)
    .where(or(isNotNull(songsPerWeek), sql`json_array_length(${timeAway}) > 0`))
  const artistIds = limited.map((row) => row.artistId)
  const schedules = artistIds.length ? await readSchedules(req, { artistIds, allWork: true }) : []
  const ids = (await workAtRisk(req, schedules)).map(({ orderId }) => orderId)
  if (artistIds.length > MANY_ARTISTS) kept = { ids, until: Date.now() + KEPT_MS }
  return ids
}

/** A condition on `orders`: not late yet, but with nobody or with an artist who lacks the time. */
export async function isAtRisk(req: PayloadRequest): Promise<SQL | undefined> {
  const ids = await ordersWithoutTime(req)
  return and(
    isOpen,
    isNull(orders.deliveredAt),
    gte(orders.dueAt, sql`now()`),
    or(sql`${orders.id} = any(${sql.param(ids)}::uuid[])`, isAtStage('unassigned')),
  )
}
