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
  /** Takes the place of any file at `to`, and counts as stored now. */
  move(from: StoredFile, to: StoredFile): Promise<void>
  remove(file: StoredFile): Promise<void>
  list(collection: string): AsyncIterable<ListedFile>
}

/** A file that was asked for is neither in its place nor set aside. */
export class MissingFile extends Error {
  override name = 'MissingFile'
  readonly code = 'ENOENT'
  readonly file: StoredFile

  constructor(file: StoredFile) {
    super(`The storage does not have ${file.collection}/${file.filename}`)
    this.file = file
  }
}

/** For `catch`, where something else may have removed the file meanwhile. */
export function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error
  return undefined
}
