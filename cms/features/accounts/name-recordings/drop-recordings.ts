import { sql, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { query } from '../../../adapters/database.ts'
import { queueJob, type Job } from '../../../adapters/job-queue.ts'
import type { StoredFile } from '../../../adapters/storage.ts'
import { DRAFT_LIFETIME_MS } from '../../../domain/orders/draft.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { removeFiles } from '../../platform/uploads/remove-files.ts'

export function dropRecordings(outer: PayloadRequest, condition: SQL): Promise<void> {
  return inTransaction(outer, async (req) => {
    const files = await query<StoredFile>(
      req,
      sql`delete from name_recordings where ${condition}
        returning 'name-recordings' as collection, filename`,
    )
    if (files.length > 0) await queueJob(req, removeFiles, { files })
  })
}

/** One that nothing here points at may be in a visitor's draft, so it is kept as long as that is. */
export const dropUnusedRecordings: Job = {
  name: 'drop-unused-recordings',
  cron: '41 3 * * *',
  run: (req) =>
    dropRecordings(
      req,
      sql`updated_at < ${new Date(Date.now() - DRAFT_LIFETIME_MS).toISOString()}
        and not exists (select from orders where wishes->>'recordingId' = name_recordings.id::text)
        and not exists (select from drafts where draft->'wishes'->>'recordingId' = name_recordings.id::text)`,
    ),
}
