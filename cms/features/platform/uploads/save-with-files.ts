import { type CollectionSlug, type File, FileUploadError, type PayloadRequest } from 'payload'
import { removeStored } from '../../../adapters/storage.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { sendToBucket } from './send-to-bucket.ts'

/** Payload blames the file, with a 400, for a disk that is full. Ours were checked before. */
function isStorageFault(error: unknown): boolean {
  return error instanceof FileUploadError || (error as NodeJS.ErrnoException).syscall === 'mkdir'
}

/**
 * A transaction in which Payload stores `files`. It writes them before the commit, so they are
 * removed again if the work fails. After a failed COMMIT they stay, as it may have gone through.
 */
export async function saveWithFiles<Result>(
  outer: PayloadRequest,
  files: { collection: CollectionSlug; file: File }[],
  work: (req: PayloadRequest) => Promise<Result>,
): Promise<Result> {
  // Ahead of the transaction, so that a slow bucket holds no connection and no order's lock.
  await Promise.all(files.map(({ collection, file }) => sendToBucket(collection, file)))
  return inTransaction(outer, (req) =>
    work(req).catch(async (error: unknown) => {
      await Promise.allSettled(
        files.map(({ collection, file }) => removeStored({ collection, filename: file.name })),
      )
      throw isStorageFault(error)
        ? Object.assign(new Error('A file was not stored', { cause: error }), {
            code: 'STORAGE_UNAVAILABLE',
          })
        : error
    }),
  )
}
