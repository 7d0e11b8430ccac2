import { sql } from '@payloadcms/db-postgres'
import { and, count, countDistinct, isNotNull, ne } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import type { Figures } from '../../../domain/site/snapshot.ts'
import { averageRating } from '../artists/average-rating.ts'

export const MIN_SONGS_SHOWN = 100

/** 1,287 becomes 1,200: still true with a plus after it, and it seldom changes the pages. */
function roundDown(count: number): number {
  const step = 10 ** Math.max(0, String(count).length - 2)
  return Math.floor(count / step) * step
}

export async function publicFigures(req: PayloadRequest): Promise<Figures> {
  const average = await averageRating(req)
  const stated = await req.payload.findGlobal({ slug: 'figures', depth: 0, req })
  const rows = await database(req)
    .select({ songs: count(), customers: countDistinct(orders.user) })
    .from(orders)
    .where(
      and(
        isNotNull(orders.deliveredAt),
        ne(orders.status, 'cancelled'),
        sql`${orders.fictional} is not true`,
      ),
    )
  const counted = rows.find(({ songs }) => songs >= MIN_SONGS_SHOWN)

  return {
    songs: stated.songs ?? (counted ? roundDown(counted.songs) : null),
    customers: stated.customers ?? (counted ? roundDown(counted.customers) : null),
    rating: stated.rating ?? (counted && average ? Math.round(average * 10) / 10 : null),
  }
}
