import type { File } from 'payload'
import { settings } from '../../../adapters/settings.ts'
import { writeStored } from '../../../adapters/storage.ts'

const sent = new WeakSet<File>()

/** Stores an upload in the bucket, once. Without a bucket, Payload writes it to disk itself. */
export async function sendToBucket(collection: string, file: File): Promise<void> {
  if (!settings().bucket || sent.has(file)) return
  const content = { source: file.tempFilePath ?? file.data, mimeType: file.mimetype }
  await writeStored({ collection, filename: file.name }, content)
  sent.add(file)
}
