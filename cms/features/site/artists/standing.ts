import { sql } from '@payloadcms/db-postgres'
import type { SQL } from '@payloadcms/db-postgres/drizzle'
import { boolean, integer, pgTable, uuid } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { database, queryPrepared } from '../../../adapters/database.ts'
import type { Workload, WorkloadChange } from '../../../domain/artists/workload.ts'
import { OPEN_STATUSES } from '../../../domain/orders/order-moves.ts'
import { Refusal } from '../../../http/refusal.ts'
import { raiseContentVersion } from '../../platform/publishing/content-version.ts'

/** Outside the profile, so that a change here neither publishes a draft nor waits for one. */
export const artistWorkloads = pgTable('artist_workloads', {
  artistId: uuid('artist_id').primaryKey(),
  availability: boolean('availability').notNull().default(true),
  queueLimit: integer('queue_limit'),
})

/** Spelled out, so that a prepared statement can use the index of open orders. */
const IS_OPEN = sql.raw(`status in ('${OPEN_STATUSES.join("', '")}')`)

/** Everything about an artist that is not written in the profile. */
export interface Standing extends Workload {
  id: string
  published: boolean
  rating: number | null
  reviewCount: number
}

/** `where` is on `artists`. */
export function standingsWhere(req: PayloadRequest, where: SQL): Promise<Standing[]> {
  return queryPrepared(
    req,
    sql`
    select artists.id, artists._status = 'published' as published,
      coalesce(availability, true) as availability, queue_limit as "queueLimit",
      (select count(*)::int from orders where artist_id = artists.id and ${IS_OPEN}) as "openOrders",
      rated.*
    from artists
    left join artist_workloads workload on workload.artist_id = artists.id
    cross join lateral (
      select round(avg(rating), 2)::float as rating, count(*)::int as "reviewCount"
      from reviews where artist_id = artists.id and approved
    ) rated
    where ${where}`,
  )
}

/** Of one artist, or of all. */
export function readStandings(req: PayloadRequest, id?: string): Promise<Standing[]> {
  return standingsWhere(req, id ? sql`artists.id = ${id}` : sql`true`)
}

export async function workloadOf(req: PayloadRequest, id: string): Promise<Workload> {
  const [standing] = await readStandings(req, id)
  if (!standing) throw new Refusal(404, 'Artist not found')
  const { availability, queueLimit, openOrders } = standing
  return { availability, queueLimit, openOrders }
}

type Rated = Pick<Standing, 'rating' | 'reviewCount'>

/** An artist without reviews ranks as `average`, behind those who earned it. */
export function bestFirst(average: number | null): (one: Rated, other: Rated) => number {
  const rank = ({ rating }: Rated): number => rating ?? average ?? 0
  return (one, other) => rank(other) - rank(one) || other.reviewCount - one.reviewCount
}

export async function changeWorkload(
  req: PayloadRequest,
  artistId: string,
  change: WorkloadChange,
): Promise<void> {
  if (change.availability === undefined && change.queueLimit === undefined) return
  await database(req)
    .insert(artistWorkloads)
    .values({ artistId, ...change })
    .onConflictDoUpdate({ target: artistWorkloads.artistId, set: change })
  await raiseContentVersion(req)
}

export async function forgetWorkload(req: PayloadRequest, artistId: string): Promise<void> {
  await database(req)
    .delete(artistWorkloads)
    .where(sql`${artistWorkloads.artistId} = ${artistId}`)
}

/** Call it when an order joins or leaves an artist's queue: that may fill it, or free a place. */
export async function noteQueueChange(req: PayloadRequest, artistId: string | null): Promise<void> {
  if (!artistId) return
  const atLimit = await queryPrepared(
    req,
    sql`select from artist_workloads where artist_id = ${artistId} and queue_limit
      - (select count(*) from orders where artist_id = ${artistId} and ${IS_OPEN}) in (0, 1)`,
  )
  if (atLimit.length > 0) await raiseContentVersion(req)
}
