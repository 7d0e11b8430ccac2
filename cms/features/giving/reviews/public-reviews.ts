import { sql } from '@payloadcms/db-postgres'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { PublicReview } from '../../../domain/site/snapshot.ts'

export async function minimumRating(req: PayloadRequest): Promise<number> {
  const figures = await req.payload.findGlobal({ slug: 'figures', depth: 0, req })
  return figures.minimumRating
}

/** Of every approved review, shown or not, so that hiding low ratings never lifts the stars. */
export async function averageRating(req: PayloadRequest): Promise<number | null> {
  const { rows } = await database(req).execute<{ average: number | null }>(
    sql`select round(avg(rating), 2)::float as average from reviews where approved`,
  )
  return rows[0]?.average ?? null
}

/** In SQL, because Payload's reading of ten thousand documents would hold up visitors. */
export async function publicReviews(req: PayloadRequest): Promise<PublicReview[]> {
  const { rows } = await database(req).execute<PublicReview & Record<string, unknown>>(sql`
    select id, artist_id as "artistId", rating::int, comment, customer_name as "customerName", occasion,
      to_char(created_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as "createdAt"
    from reviews where approved and rating >= ${await minimumRating(req)}
    order by created_at desc, id`)
  return rows
}
