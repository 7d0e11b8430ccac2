import type { UploadConfig } from 'payload'
import { unlessMissing } from '../../../adapters/file-store.ts'
import { settings } from '../../../adapters/settings.ts'
import { type StoredFile, storedSize } from '../../../adapters/storage.ts'
import { Refusal } from '../../../http/refusal.ts'
import { uploadOptions } from '../uploads/upload-endpoints.ts'

/** Old pages still ask for a removed file, which Payload would log and respond to with a 500. */
async function refuseIfRemoved(file: StoredFile): Promise<void> {
  // A bucket's own handler responds with 404.
  if (settings().bucket) return
  if ((await storedSize(file).catch(unlessMissing)) === undefined)
    throw new Refusal(404, 'Not found')
}

/** For files that anyone may fetch. None is ever replaced, so browsers may keep them for good. */
export function publicFiles(collection: string): UploadConfig {
  return {
    ...uploadOptions(collection),
    hideRemoveFile: true,
    handlers: [(_req, { params: { filename } }) => refuseIfRemoved({ collection, filename })],
    modifyResponseHeaders({ headers }) {
      headers.set('cache-control', 'public, max-age=31536000, immutable')
      return headers
    },
  }
}
