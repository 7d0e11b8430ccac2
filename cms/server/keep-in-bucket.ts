import { s3Storage } from '@payloadcms/storage-s3'
import type {
  CollectionBeforeChangeHook,
  CollectionConfig,
  Config,
  FileData,
  SanitizedConfig,
} from 'payload'
import { clientConfig } from '../adapters/bucket-store.ts'
import type { BucketSettings } from '../adapters/settings.ts'
import { writeStored } from '../adapters/storage.ts'
import { sendToBucket } from '../features/platform/uploads/send-to-bucket.ts'

/** Whatever `saveWithFiles` could not send ahead: what Payload has made of an image. */
const sendTheRest: CollectionBeforeChangeHook = async ({ collection: { slug }, data, req }) => {
  if (!req.file) return data
  const { filename, filesize, sizes } = data as FileData
  const isAsSent = req.file.name === filename && req.file.size === filesize
  await sendToBucket(slug, isAsSent ? req.file : { ...req.file, name: filename })
  for (const [name, source] of Object.entries(req.payloadUploadSizes ?? {})) {
    const { filename, mimeType } = sizes[name] ?? {}
    if (filename && mimeType)
      await writeStored({ collection: slug, filename }, { source, mimeType })
  }
  return data
}

/**
 * Has Payload's S3 adapter keep every upload collection off the disk, and delete its files. The
 * rest of it is left out. Its fields would make the schema differ with and without a bucket, and
 * `serveStoredFile` sends the files. Its upload hook works inside the transaction, and remembers one file
 * a request, where a song comes with several.
 */
export function keepInBucket(config: SanitizedConfig, bucket: BucketSettings): void {
  const uploads = config.collections.filter(({ upload }) => upload)
  const adapted = s3Storage({
    bucket: bucket.name,
    config: clientConfig(bucket),
    collections: Object.fromEntries(uploads.map(({ slug }) => [slug, { prefix: slug }])),
  })({ collections: uploads as CollectionConfig[] } as Config) as Config

  for (const collection of uploads) {
    const { upload, hooks } =
      adapted.collections?.find(({ slug }) => slug === collection.slug) ?? {}
    Object.assign(collection.upload, upload, { handlers: collection.upload.handlers })
    collection.hooks.afterDelete = hooks?.afterDelete ?? []
    collection.hooks.beforeChange = [sendTheRest, ...collection.hooks.beforeChange]
  }
}
