import { mkdir, mkdtemp, rm } from 'node:fs/promises'
import path from 'node:path'
import { Readable } from 'node:stream'
import { diskStore } from './disk-store.ts'
import type { ByteRange, FileStore, ListedFile, NewContent, StoredFile } from './file-store.ts'
import { settings } from './settings.ts'

export type { StoredFile }

function filesRoot(): string {
  return path.join(settings().dataDir, 'files')
}

/** The `staticDir` of an upload collection. */
export function storageFolder(collection: string): string {
  return path.join(filesRoot(), collection)
}

let chosen: FileStore | undefined

async function store(): Promise<FileStore> {
  const { bucket } = settings()
  return (chosen ??= bucket
    ? (await import('./bucket-store.ts')).bucketStore(bucket)
    : diskStore(filesRoot()))
}

export async function storedSize(file: StoredFile): Promise<number> {
  return (await store()).size(file)
}

export function readStored(file: StoredFile, range?: ByteRange): ReadableStream<Uint8Array> {
  async function* chunks(): AsyncIterable<Uint8Array> {
    yield* await (await store()).read(file, range)
  }
  return Readable.toWeb(
    Readable.from(chunks(), { objectMode: false }),
  ) as ReadableStream<Uint8Array>
}

/** For files that do not come through Payload, as in a restore. */
export async function writeStored(file: StoredFile, content: NewContent): Promise<void> {
  await (await store()).write(file, content)
}

export async function removeStored(file: StoredFile): Promise<void> {
  await (await store()).remove(file)
}

export async function* listStored(collection: string): AsyncIterable<ListedFile> {
  yield* (await store()).list(collection)
}

export function scratchRoot(dataDir = settings().dataDir): string {
  return path.join(dataDir, 'scratch')
}

/** Gives `work` an empty folder, and removes it afterwards whatever happens. */
export async function inScratchFolder<Result>(
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  await mkdir(scratchRoot(), { recursive: true })
  const folder = await mkdtemp(scratchRoot() + path.sep)
  try {
    return await work(folder)
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}
