import { sql } from '@payloadcms/db-postgres'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { Figures } from '../../../domain/site/snapshot.ts'

export const MIN_SONGS_SHOWN = 100

/** 1,287 becomes 1,200: still true with a plus after it, and it seldom changes the pages. */
function roundDown(count: number): number {
  const step = 10 ** Math.max(0, String(count).length - 2)
  return Math.floor(count / step) * step
}

export async function publicFigures(req: PayloadRequest, average: number | null): Promise<Figures> {
  const stated = await req.payload.findGlobal({ slug: 'figures', depth: 0, req })
  const { rows } = await database(req).execute<{ songs: number; customers: number }>(sql`
    select count(*)::int as songs, count(distinct user_id)::int as customers
    from orders where delivered_at is not null and status <> 'cancelled' and fictional is not true`)
  const counted = rows.find(({ songs }) => songs >= MIN_SONGS_SHOWN)

  return {
    songs: stated.songs ?? (counted ? roundDown(counted.songs) : null),
    customers: stated.customers ?? (counted ? roundDown(counted.customers) : null),
    rating: stated.rating ?? (counted && average ? Math.round(average * 10) / 10 : null),
  }
}
