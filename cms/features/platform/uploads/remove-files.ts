import type {
  CollectionAfterDeleteHook,
  CollectionSlug,
  FileData,
  PayloadRequest,
  SanitizedConfig,
} from 'payload'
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

const removeFilesOfDeleted: CollectionAfterDeleteHook = async ({ collection, doc, req }) => {
  const file = doc as FileData
  await removeFilesLater(req, collection.slug, [file, ...Object.values(file.sizes ?? {})])
}

/** Payload's own removal knows of no copy that was set aside, and only logs a bucket's failure. */
export function eraseFilesOnDelete(config: SanitizedConfig): SanitizedConfig {
  for (const { upload, hooks } of config.collections) {
    if (upload) hooks.afterDelete = [...hooks.afterDelete, removeFilesOfDeleted]
  }
  return config
}

export const removeFiles: QueuedJob<'remove-files'> = {
  name: 'remove-files',
  async run(_req, { files }) {
    for (const file of files) await removeStored(file)
  },
}
