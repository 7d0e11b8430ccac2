import { S3, type S3ClientConfig } from '@aws-sdk/client-s3'
import { openAsBlob } from 'node:fs'
import path from 'node:path'
import { Readable } from 'node:stream'
import type { ReadableStream } from 'node:stream/web'
import { ATTEMPTS, resumingStream, sendAgainOnFailure } from './bucket-retries.ts'
import type { FileStore, StoredFile } from './file-store.ts'
import type { BucketSettings } from './settings.ts'

const ignore = (): void => undefined

export function clientConfig({ endpoint, region, credentials }: BucketSettings): S3ClientConfig {
  return {
    endpoint,
    region,
    credentials,
    forcePathStyle: Boolean(endpoint),
    maxAttempts: ATTEMPTS,
    // The SDK would print that a stream cannot be sent again, although the shop does just that.
    logger: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    // Many S3 servers know nothing of Amazon's newer checksums.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    // A listener holds a socket for as long as a song streams, so a cap would stall the others.
    requestHandler: {
      connectionTimeout: 5000,
      socketTimeout: 60_000,
      httpAgent: { keepAlive: true, maxSockets: Infinity },
      httpsAgent: { keepAlive: true, maxSockets: Infinity },
    },
  }
}

function keyOf({ collection, filename }: StoredFile): string {
  return `${collection}/${path.basename(filename)}`
}

function explain(cause: NodeJS.ErrnoException): never {
  const code = ['NoSuchKey', 'NotFound'].includes(cause.name) ? 'ENOENT' : 'STORAGE_UNAVAILABLE'
  throw Object.assign(new Error(`S3 failed with ${cause.code ?? cause.name}`, { cause }), { code })
}

/** Keys are `<collection>/<filename>`, the same as the paths under `DATA_DIR/files`. */
export function bucketStore(bucket: BucketSettings): FileStore {
  const s3 = new S3(clientConfig(bucket))
  const Bucket = bucket.name

  return {
    async size(file) {
      const head = await s3.headObject({ Bucket, Key: keyOf(file) }).catch(explain)
      return head.ContentLength ?? 0
    },
    read: (file, range) =>
      resumingStream(async (received) => {
        const start = (range?.start ?? 0) + received
        const Range = range || start > 0 ? `bytes=${start}-${range?.end ?? ''}` : undefined
        const object = await s3.getObject({ Bucket, Key: keyOf(file), Range }).catch(explain)
        return object.Body as Readable
      }, explain),
    async write(file, { source, mimeType: ContentType }) {
      const blob =
        typeof source === 'string' ? await openAsBlob(source) : new Blob([new Uint8Array(source)])
      const object = { Bucket, Key: keyOf(file), ContentType, ContentLength: blob.size }
      await sendAgainOnFailure(async () => {
        const Body = Readable.fromWeb(blob.stream() as ReadableStream)
        const abandon = new AbortController()
        await s3
          .putObject({ ...object, Body }, { abortSignal: abandon.signal })
          .catch((error: unknown) => {
            // A refusal can come before the body is sent, which would keep its socket and file open.
            abandon.abort()
            Body.destroy()
            throw error
          })
      }).catch(explain)
    },
    async move(from, to) {
      const CopySource = `${Bucket}/${keyOf(from)}`.split('/').map(encodeURIComponent).join('/')
      // Servers differ in how they refuse to copy what is not there.
      await s3.headObject({ Bucket, Key: keyOf(from) }).catch(explain)
      await s3.copyObject({ Bucket, Key: keyOf(to), CopySource }).catch(explain)
      await s3.deleteObject({ Bucket, Key: keyOf(from) }).catch(explain)
    },
    async remove(file) {
      await s3.deleteObject({ Bucket, Key: keyOf(file) }).catch(explain)
    },
    async *list(collection) {
      const Prefix = `${collection}/`
      let ContinuationToken: string | undefined
      do {
        const page = await s3
          .listObjectsV2({ Bucket, Prefix, Delimiter: '/', ContinuationToken })
          .catch(explain)
        for (const { Key = '', Size = 0, LastModified = new Date() } of page.Contents ?? []) {
          const filename = Key.slice(Prefix.length)
          if (filename) yield { collection, filename, size: Size, storedAt: LastModified }
        }
        ContinuationToken = page.NextContinuationToken
      } while (ContinuationToken)
    },
  }
}
