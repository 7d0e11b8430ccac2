import { eq } from '@payloadcms/db-postgres/drizzle'
import type { CollectionSlug } from 'payload'
import { type Caller, database } from './database.ts'

/**
 * Writes a place in an orderable list to a document and to all its versions, and changes nothing
 * else of them. Payload's own update would reach either the public document or its draft.
 */
export async function savePosition(
  req: Caller,
  collection: CollectionSlug,
  id: string,
  position: string,
): Promise<void> {
  const { tables, tableNameMap, versionsSuffix } = req.payload.db
  const name = collection.replaceAll('-', '_')
  const documents = tables[tableNameMap.get(name) ?? name]
  await database(req).update(documents).set({ _order: position }).where(eq(documents.id, id))

  const versions = tables[tableNameMap.get(`_${name}${versionsSuffix}`) ?? '']
  if (!versions) return
  await database(req)
    .update(versions)
    .set({ version__order: position })
    .where(eq(versions.parent, id))
}
