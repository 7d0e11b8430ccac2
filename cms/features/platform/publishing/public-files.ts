import type { UploadConfig } from 'payload'
import { serveStoredFile } from '../uploads/serve-stored-file.ts'
import { uploadOptions } from '../uploads/upload-endpoints.ts'

/** For files that anyone may fetch. */
export function publicFiles(collection: string): UploadConfig {
  return {
    ...uploadOptions(collection),
    hideRemoveFile: true,
    handlers: [serveStoredFile({ isPublic: true })],
  }
}
