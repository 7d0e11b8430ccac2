import { createReadStream } from 'node:fs'
import { mkdir, mkdtemp, rm, stat } from 'node:fs/promises'
import path from 'node:path'
import { Readable } from 'node:stream'
import { settings } from './settings.ts'

/** A file that Payload keeps for an upload collection. */
export interface StoredFile {
  collection: string
  filename: string
}

/** The `staticDir` of an upload collection. */
export function storageFolder(collection: string): string {
  return path.join(settings().dataDir, 'files', collection)
}

function locate({ collection, filename }: StoredFile): string {
  return path.join(storageFolder(collection), path.basename(filename))
}

export async function storedSize(file: StoredFile): Promise<number> {
  return (await stat(locate(file))).size
}

export function readStored(
  file: StoredFile,
  range?: { start: number; end: number },
): ReadableStream<Uint8Array> {
  return Readable.toWeb(createReadStream(locate(file), range)) as ReadableStream<Uint8Array>
}

export async function removeStored(file: StoredFile): Promise<void> {
  await rm(locate(file), { force: true })
}

export function scratchRoot(): string {
  return path.join(settings().dataDir, 'scratch')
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
