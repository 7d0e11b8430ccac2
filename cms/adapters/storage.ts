import { mkdir, mkdtemp, rm } from 'node:fs/promises'
import path from 'node:path'
import type { Readable } from 'node:stream'
import { ReadableStream as WebStream } from 'node:stream/web'
import { diskStore } from './disk-store.ts'
import {
  type ByteRange,
  type FileStore,
  type ListedFile,
  MissingFile,
  type NewContent,
  type StoredFile,
  unlessMissing,
} from './file-store.ts'
import { logger } from './logger.ts'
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

const SET_ASIDE = 'set-aside'

function aside({ collection, filename }: StoredFile): StoredFile {
  return { collection: `${SET_ASIDE}/${collection}`, filename }
}

/** Keeps a file where nothing serves it, in case a record turns out to name it. */
export async function setAside(file: StoredFile): Promise<void> {
  await (await store()).move(file, aside(file)).catch(unlessMissing)
  logger().info(file, 'Set aside a file that no record names')
}

export async function bringBack(file: StoredFile): Promise<void> {
  const files = await store()
  await files.move(aside(file), file).catch(async (error: NodeJS.ErrnoException) => {
    // Another request may have been quicker, which a bucket can report as any kind of failure.
    if ((await sizeInPlace(file)) === undefined) unlessMissing(error)
  })
}

/** Whoever asks for a file has its name from a record, so one that was set aside comes back. */
async function reach<Result>(
  file: StoredFile,
  ask: (files: FileStore) => Promise<Result>,
): Promise<Result> {
  const attempt = async (): Promise<Result | undefined> => ask(await store()).catch(unlessMissing)
  const result = (await attempt()) ?? (await bringBack(file).then(attempt))
  if (result === undefined) throw new MissingFile(file)
  return result
}

/** For a name that may not be from a record. It brings nothing back. */
export async function sizeInPlace(file: StoredFile): Promise<number | undefined> {
  return (await store()).size(file).catch(unlessMissing)
}

export function storedSize(file: StoredFile): Promise<number> {
  return reach(file, (files) => files.size(file))
}

/** Read the stream to its end, or destroy it. */
export function openStored(file: StoredFile, range?: ByteRange): Promise<Readable> {
  return reach(file, (files) => files.read(file, range))
}

/** Opens the file only at the first read, so a response that is never sent, as to HEAD, holds none. */
export function readStored(file: StoredFile, range?: ByteRange): ReadableStream<Uint8Array> {
  async function* chunks(): AsyncIterable<Uint8Array> {
    yield* await openStored(file, range)
  }
  return WebStream.from(chunks()) as ReadableStream<Uint8Array>
}

/** For files that do not come through Payload, as in a restore. */
export async function writeStored(file: StoredFile, content: NewContent): Promise<void> {
  await (await store()).write(file, content)
}

/** Erases a file for good, wherever it is. */
export async function removeStored(file: StoredFile): Promise<void> {
  await (await store()).remove(file)
  await removeSetAside(file)
}

export async function removeSetAside(file: StoredFile): Promise<void> {
  await (await store()).remove(aside(file))
}

/** Each file's `storedAt` is when it was set aside. */
export async function* listSetAside(collection: string): AsyncIterable<ListedFile> {
  for await (const file of listStored(`${SET_ASIDE}/${collection}`)) yield { ...file, collection }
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
