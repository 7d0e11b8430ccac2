import type { Readable } from 'node:stream'

/** A file that Payload keeps for an upload collection. */
export interface StoredFile {
  collection: string
  filename: string
}

export interface ListedFile extends StoredFile {
  size: number
  storedAt: Date
}

/** Both ends are included. */
export interface ByteRange {
  start: number
  end: number
}

export interface NewContent {
  /** The bytes, or the path of a file that holds them. */
  source: Buffer | string
  mimeType: string
}

/** The disk or a bucket. In both, a file that is not there is an error with the code `ENOENT`. */
export interface FileStore {
  size(file: StoredFile): Promise<number>
  read(file: StoredFile, range?: ByteRange): Promise<Readable>
  write(file: StoredFile, content: NewContent): Promise<void>
  remove(file: StoredFile): Promise<void>
  list(collection: string): AsyncIterable<ListedFile>
}

/** For `catch`, where something else may have removed the file meanwhile. */
export function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error
  return undefined
}
