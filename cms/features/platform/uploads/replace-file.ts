import type { CollectionSlug, File, FileData, PayloadRequest } from 'payload'
import { lockName } from '../../../http/transaction.ts'
import { removeFilesLater } from './remove-files.ts'
import { saveWithFiles } from './save-with-files.ts'

interface Replacement {
  collection: CollectionSlug
  id: string
  file: File
  /** What came with the file in its form. */
  typed: object
  /** What the server has worked out from the file. */
  measured?: object
}

/** Gives a document another file, so that whatever uses it follows. The old file goes after the commit. */
export function replaceFile(outer: PayloadRequest, replacement: Replacement): Promise<object> {
  const { collection, id, file, typed, measured = {} } = replacement
  return saveWithFiles(outer, [{ collection, file }], async (req) => {
    await lockName(req, `file of ${id.toLowerCase()}`)
    const target = { collection, id, depth: 0, req }
    const saved = await req.payload.update({ ...target, data: typed, overrideAccess: false })
    const old = saved as object as FileData
    const sizes = Object.entries(old.sizes ?? {})
    await removeFilesLater(req, collection, [old, ...sizes.map(([, size]) => size)])

    // Payload would delete the files that the document names at once, even if the rest then fails.
    const unnamed: object = {
      filename: null,
      sizes: Object.fromEntries(sizes.map(([name]) => [name, { filename: null }])),
    }
    await req.payload.update({ ...target, data: unnamed })
    return req.payload.update({ ...target, data: measured, file })
  })
}
