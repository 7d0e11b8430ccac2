import { lookup } from 'mrmime'
import type { CollectionSlug, PayloadRequest, UploadConfig, Where } from 'payload'
import { sizeInPlace, type StoredFile } from '../../../adapters/storage.ts'
import { Refusal } from '../../../http/refusal.ts'
import { sendFile } from '../../../http/send-file.ts'

export type FileHandler = NonNullable<UploadConfig['handlers']>[number]

const PLAIN_NAME = /^\w[\w.-]{0,200}$/

/** Matches the document that has this file, in any of its sizes. */
export function holdsFile(req: PayloadRequest, file: StoredFile): Where {
  const { upload } = req.payload.collections[file.collection as CollectionSlug].config
  const sizes = (upload.imageSizes ?? []).map(({ name }) => `sizes.${name}.filename`)
  return { or: ['filename', ...sizes].map((field) => ({ [field]: { equals: file.filename } })) }
}

async function isRecorded(req: PayloadRequest, file: StoredFile): Promise<boolean> {
  const collection = file.collection as CollectionSlug
  return (await req.payload.count({ collection, where: holdsFile(req, file), req })).totalDocs > 0
}

export async function sendStoredFile(
  req: PayloadRequest,
  file: StoredFile,
  { isPublic }: { isPublic: boolean },
): Promise<Response> {
  const { filename } = file
  if (!PLAIN_NAME.test(filename)) throw new Refusal(404, 'Not found')
  const size = await sizeInPlace(file)
  // Old pages still ask for removed files. Those are not missing, and must not be brought back.
  if (size === undefined && !(await isRecorded(req, file))) throw new Refusal(404, 'Not found')
  const mimeType = lookup(filename) ?? 'application/octet-stream'
  return sendFile(req, file, { mimeType, name: filename, disposition: 'inline', size, isPublic })
}

/**
 * Serves `/api/<collection>/file/<name>`, once Payload has checked who asks. Its own handlers leave
 * a file open when the response is not read to its end, and respond to a missing one with a 500.
 */
export function serveStoredFile(options: { isPublic: boolean }): FileHandler {
  return (req, { params: { collection, filename } }) =>
    sendStoredFile(req, { collection, filename }, options)
}
