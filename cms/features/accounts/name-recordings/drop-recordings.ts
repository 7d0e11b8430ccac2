import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { name_recordings } from '../../../db-schema.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { removeFilesLater } from '../../platform/uploads/remove-files.ts'

/** Deletes the matching recordings, and their files once that is committed. */
export function dropRecordings(outer: PayloadRequest, condition: SQL | undefined): Promise<void> {
  return inTransaction(outer, async (req) => {
    const dropped = await database(req)
      .delete(name_recordings)
      .where(condition)
      .returning({ filename: name_recordings.filename })
    await removeFilesLater(req, 'name-recordings', dropped)
  })
}
