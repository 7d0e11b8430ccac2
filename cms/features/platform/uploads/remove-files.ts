import type { Job } from '../../../adapters/job-queue.ts'
import { removeStored, type StoredFile } from '../../../adapters/storage.ts'

/** A job, so that the files go exactly if the deletion of their rows is committed. */
export const removeFiles: Job<{ files: StoredFile[] }> = {
  name: 'remove-files',
  async run(_req, { files }) {
    for (const file of files) await removeStored(file)
  },
}
