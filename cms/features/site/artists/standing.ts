import { sql } from '@payloadcms/db-postgres'
import { and, count, eq, inArray, type SQL } from '@payloadcms/db-postgres/drizzle'
import {
  boolean,
  integer,
  json,
  type PgColumn,
  pgTable,
  uuid,
} from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { database, subquery } from '../../../adapters/database.ts'
import { queueJob } from '../../../adapters/job-queue.ts'
import { artists, orders, reviews } from '../../../db-schema.ts'
import type { DaysAway } from '../../../domain/artists/time-away.ts'
import type { Capacity, Workload } from '../../../domain/artists/workload.ts'
import { OPEN_STATUSES } from '../../../domain/orders/order-moves.ts'
import { Refusal } from '../../../http/refusal.ts'
import { raiseContentVersion } from '../../platform/publishing/content-version.ts'
import { meanRating } from './average-rating.ts'
import { awaitsTerms } from './terms-wait.ts'

/** Outside the profile, so that a change here neither publishes a draft nor waits for one. */
export const artistWorkloads = pgTable('artist_workloads', {
  artistId: uuid('artist_id').primaryKey(),
  availability: boolean('availability').notNull().default(true),
  queueLimit: integer('queue_limit'),
  songsPerWeek: integer('songs_per_week'),
  // Not jsonb, which would reorder the keys that a page's `seen` is compared by.
  timeAway: json('time_away').$type<DaysAway[]>().notNull().default([]),
})

// Without parameters, so that a kept plan can use the partial indexes for these two conditions.
export const isInQueue = inArray(orders.status, OPEN_STATUSES).inlineParams()
export const isCounted = eq(reviews.approved, true).inlineParams()

function openOrdersOf(artist: PgColumn | string): SQL<number> {
  const queue = subquery
    .select({ size: count() })
    .from(orders)
    .where(and(eq(orders.artist, artist), isInQueue))
  return sql`${queue}`.mapWith(Number)
}

/** Everything about an artist that is not written in the profile. */
export interface Standing extends Workload, Capacity {
  id: string
  published: boolean
  rating: number | null
  reviewCount: number
}

/** `where` is on `artists`. */
export function standingsWhere(req: PayloadRequest, where: SQL | undefined): Promise<Standing[]> {
  const rated = subquery
    .select({ rating: meanRating.as('mean_rating'), reviewCount: count().as('review_count') })
    .from(reviews)
    .where(and(eq(reviews.artist, artists.id), isCounted))
    .as('rated')
  return database(req)
    .select({
      id: artists.id,
      published: sql<boolean>`${artists._status} = 'published'`,
      availability: sql<boolean>`coalesce(${artistWorkloads.availability}, true)`,
      queueLimit: artistWorkloads.queueLimit,
      songsPerWeek: artistWorkloads.songsPerWeek,
      timeAway: sql<DaysAway[]>`coalesce(${artistWorkloads.timeAway}, '[]')`,
      openOrders: openOrdersOf(artists.id),
      awaitsTerms,
      rating: rated.rating,
      reviewCount: rated.reviewCount,
    })
    .from(artists)
    .leftJoin(artistWorkloads, eq(artistWorkloads.artistId, artists.id))
    .crossJoinLateral(rated)
    .where(where)
}

/** Of one artist, or of all. */
export function readStandings(req: PayloadRequest, id?: string): Promise<Standing[]> {
  return standingsWhere(req, id ? eq(artists.id, id) : undefined)
}

export async function workloadOf(req: PayloadRequest, id: string): Promise<Workload & Capacity> {
  const [standing] = await readStandings(req, id)
  if (!standing) throw new Refusal(404, 'Artist not found')
  const { availability, queueLimit, openOrders, songsPerWeek, timeAway } = standing
  const waits = standing.awaitsTerms && { awaitsTerms: true }
  return { availability, queueLimit, openOrders, songsPerWeek, timeAway, ...waits }
}

type Rated = Pick<Standing, 'rating' | 'reviewCount'>

/** An artist without reviews ranks as `average`, behind those who earned it. */
export function bestFirst(average: number | null): (one: Rated, other: Rated) => number {
  const rank = ({ rating }: Rated): number => rating ?? average ?? 0
  return (one, other) => rank(other) - rank(one) || other.reviewCount - one.reviewCount
}

export async function forgetWorkload(req: PayloadRequest, artistId: string): Promise<void> {
  await database(req).delete(artistWorkloads).where(eq(artistWorkloads.artistId, artistId))
}

/** Call it when an order joins or leaves an artist's queue: that may fill it, or free a place. */
export async function noteQueueChange(req: PayloadRequest, artistId: string | null): Promise<void> {
  if (!artistId) return
  const placesLeft = sql`${artistWorkloads.queueLimit} - ${openOrdersOf(artistId)}`
  const isAtLimit = and(eq(artistWorkloads.artistId, artistId), inArray(placesLeft, [0, 1]))
  if (!(await database(req).$count(artistWorkloads, isAtLimit))) return
  await raiseContentVersion(req)
  await queueJob(req, 'match-again', {})
}
