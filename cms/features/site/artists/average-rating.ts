import { eq, sql } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import { reviews } from '../../../db-schema.ts'

/** Rounded to two places, and null without a review. */
export const meanRating = sql<number | null>`round(avg(${reviews.rating}), 2)::float`

/** Of every approved review, shown or not, so that hiding low ratings never lifts the stars. */
export async function averageRating(req: PayloadRequest): Promise<number | null> {
  const all = database(req).select({ meanRating }).from(reviews).where(eq(reviews.approved, true))
  return (await onlyRow(all)).meanRating
}
