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

/** The same, where `uploadEndpoints` has a `replace`. Payload's form offers that as removing the file. */
export function replaceableFiles(collection: string): UploadConfig {
  return { ...publicFiles(collection), hideRemoveFile: false }
}
