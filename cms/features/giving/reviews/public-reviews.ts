import { and, desc, eq, gte } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { reviews } from '../../../db-schema.ts'
import type { PublicReview } from '../../../domain/site/snapshot.ts'

export async function minimumRating(req: PayloadRequest): Promise<number> {
  const figures = await req.payload.findGlobal({ slug: 'figures', depth: 0, req })
  return figures.minimumRating
}

/** With Drizzle, because Payload's reading of ten thousand documents would hold up visitors. */
export async function publicReviews(req: PayloadRequest): Promise<PublicReview[]> {
  const { id, artist, rating, comment, customerName, occasion, createdAt } = reviews
  return database(req)
    .select({ id, artistId: artist, rating, comment, customerName, occasion, createdAt })
    .from(reviews)
    .where(and(eq(reviews.approved, true), gte(rating, await minimumRating(req))))
    .orderBy(desc(createdAt), id)
}
