import { sql } from '@payloadcms/db-postgres'
import { lte } from '@payloadcms/db-postgres/drizzle'
import { boolean, integer, pgTable, text } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { Payload, PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { Publication } from '../../../domain/site/publication.ts'

/** One row: the version that the CMS holds, and how the newest attempt to publish went. */
export const contentVersion = pgTable('content_version', {
  id: boolean('id').primaryKey().default(true),
  version: integer('version').notNull().default(0),
  attempted: integer('attempted').notNull().default(0),
  failure: text('failure'),
})

/**
 * Asks every web process to publish. It joins the request's transaction and holds the row until
 * that ends, so call it last, and only for a change that a visitor could see.
 */
export async function raiseContentVersion(req: PayloadRequest): Promise<void> {
  await database(req)
    .insert(contentVersion)
    .values({ version: 1 })
    .onConflictDoUpdate({
      target: contentVersion.id,
      set: { version: sql`${contentVersion.version} + 1` },
    })
}

export async function readContentVersion(payload: Payload): Promise<number> {
  const [row] = await database({ payload }).select().from(contentVersion)
  return row?.version ?? 0
}

/** A slower process that reports an older version changes nothing. */
export async function recordPublication(
  payload: Payload,
  attempted: number,
  failure: string | null,
): Promise<void> {
  await database({ payload })
    .update(contentVersion)
    .set({ attempted, failure })
    .where(lte(contentVersion.attempted, attempted))
}

export async function readPublication(payload: Payload): Promise<Publication> {
  const [row] = await database({ payload }).select().from(contentVersion)
  if (row && row.attempted < row.version) return { state: 'publishing' }
  return row?.failure ? { state: 'failed', reason: row.failure } : { state: 'live' }
}
