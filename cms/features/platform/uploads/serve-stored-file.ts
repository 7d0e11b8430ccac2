import { lookup } from 'mrmime'
import type { CollectionSlug, PayloadRequest, UploadConfig } from 'payload'
import { sizeInPlace, type StoredFile } from '../../../adapters/storage.ts'
import { Refusal } from '../../../http/refusal.ts'
import { sendFile } from '../../../http/send-file.ts'

type Handler = NonNullable<UploadConfig['handlers']>[number]

const PLAIN_NAME = /^\w[\w.-]{0,200}$/

async function isRecorded(req: PayloadRequest, file: StoredFile): Promise<boolean> {
  const collection = file.collection as CollectionSlug
  const { imageSizes = [] } = req.payload.collections[collection].config.upload
  const fields = ['filename', ...imageSizes.map(({ name }) => `sizes.${name}.filename`)]
  const where = { or: fields.map((field) => ({ [field]: { equals: file.filename } })) }
  return (await req.payload.count({ collection, where, req })).totalDocs > 0
}

/**
 * Serves `/api/<collection>/file/<name>`, once Payload has checked who asks. Its own handlers leave
 * a file open when the response is not read to its end, and respond to a missing one with a 500.
 */
export function serveStoredFile({ isPublic }: { isPublic: boolean }): Handler {
  return async (req, { params: { collection, filename } }) => {
    const file = { collection, filename }
    if (!PLAIN_NAME.test(filename)) throw new Refusal(404, 'Not found')
    const size = await sizeInPlace(file)
    // Old pages still ask for removed files. Those are not missing, and must not be brought back.
    if (size === undefined && !(await isRecorded(req, file))) throw new Refusal(404, 'Not found')
    const mimeType = lookup(filename) ?? 'application/octet-stream'
    return sendFile(req, file, { mimeType, name: filename, disposition: 'inline', size, isPublic })
  }
}
