import type { CollectionSlug, PayloadRequest } from 'payload'
import { type QueuedJob, queueJob } from '../../../adapters/job-queue.ts'
import { removeStored } from '../../../adapters/storage.ts'

/** For the files of rows that this transaction deletes. They go exactly if it is committed. */
export async function removeFilesLater(
  req: PayloadRequest,
  collection: CollectionSlug,
  rows: { filename: string | null }[],
): Promise<void> {
  const files = rows.flatMap(({ filename }) => (filename ? { collection, filename } : []))
  if (files.length > 0) await queueJob(req, 'remove-files', { files })
}

export const removeFiles: QueuedJob<'remove-files'> = {
  name: 'remove-files',
  async run(_req, { files }) {
    for (const file of files) await removeStored(file)
  },
}
