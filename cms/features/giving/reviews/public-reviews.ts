import { and, desc, eq, gte, sql } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { reviews } from '../../../db-schema.ts'
import type { PublicReview } from '../../../domain/site/snapshot.ts'

export async function minimumRating(req: PayloadRequest): Promise<number> {
  const figures = await req.payload.findGlobal({ slug: 'figures', depth: 0, req })
  return figures.minimumRating
}

/**
 * Each review comes as one JSON value. Payload's reading of ten thousand documents would hold up
 * visitors, and so would Drizzle's mapping of each of their columns.
 */
export async function publicReviews(req: PayloadRequest): Promise<PublicReview[]> {
  const { id, artist, rating, comment, customerName, occasion, createdAt } = reviews
  const review = sql<PublicReview>`json_build_object(
    'id', ${id}, 'artistId', ${artist}, 'rating', ${rating}, 'comment', ${comment},
    'customerName', ${customerName}, 'occasion', ${occasion},
    'createdAt', to_char(${createdAt} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'))`
  const rows = await database(req)
    .select({ review })
    .from(reviews)
    .where(and(eq(reviews.approved, true), gte(rating, await minimumRating(req))))
    .orderBy(desc(createdAt), id)
  return rows.map((row) => row.review)
}
