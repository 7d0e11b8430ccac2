import type { UploadConfig } from 'payload'
import { uploadOptions } from '../uploads/upload-endpoints.ts'

/** For files that anyone may fetch. None is ever replaced, so browsers may keep them for good. */
export function publicFiles(collection: string): UploadConfig {
  return {
    ...uploadOptions(collection),
    hideRemoveFile: true,
    modifyResponseHeaders({ headers }) {
      headers.set('cache-control', 'public, max-age=31536000, immutable')
      return headers
    },
  }
}
