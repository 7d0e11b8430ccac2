import { eq, sql } from '@payloadcms/db-postgres/drizzle'
import { pgTable, uuid } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { database, subquery } from '../../../adapters/database.ts'
import { queueJob } from '../../../adapters/job-queue.ts'
import { artists } from '../../../db-schema.ts'
import { raiseContentVersion } from '../../platform/publishing/content-version.ts'

/** Newcomers who get no work until they accept the artist terms. Accepting removes the row. */
export const termsWaits = pgTable('artist_terms_waits', {
  artistId: uuid('artist_id')
    .primaryKey()
    .references(() => artists.id, { onDelete: 'cascade' }),
})

/** A condition on `artists`. */
export const awaitsTerms = sql<boolean>`(${artists.id} in ${subquery.select().from(termsWaits)})`

export async function isAwaitingTerms(req: PayloadRequest, artistId: string): Promise<boolean> {
  return (await database(req).$count(termsWaits, eq(termsWaits.artistId, artistId))) > 0
}

export async function startTermsWait(req: PayloadRequest, artistId: string): Promise<void> {
  await database(req).insert(termsWaits).values({ artistId }).onConflictDoNothing()
  await raiseContentVersion(req)
}

export async function endTermsWait(req: PayloadRequest, artistId: string): Promise<void> {
  const ended = await database(req)
    .delete(termsWaits)
    .where(eq(termsWaits.artistId, artistId))
    .returning()
  if (ended.length === 0) return
  await raiseContentVersion(req)
  await queueJob(req, 'match-again', {})
}
