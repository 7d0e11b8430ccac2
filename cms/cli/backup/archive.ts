import { createHash } from 'node:crypto'
import { createReadStream, createWriteStream } from 'node:fs'
import { readFile, rename, rm, stat } from 'node:fs/promises'
import path from 'node:path'
import { pipeline } from 'node:stream/promises'
import { extract, Header } from 'tar'
import * as z from 'zod'
import { PlainError } from '../../adapters/plain-error.ts'

const FORMAT = 1
const MANIFEST = 'manifest.json'
const BLOCK = 512
export const DATABASE_ENTRY = 'database.dump'

const manifestSchema = z.object({
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()),
  /** A sentence sealed with the shop's `PAYLOAD_SECRET`, by which a restore recognises that. */
  secretProof: z.string(),
  entries: z.array(
    z.object({
      name: z.string().regex(/^(database\.dump|(demo|files\/[\w-]+)\/[^/]+)$/),
      mimeType: z.string().optional(),
      sha256: z.string(),
    }),
  ),
})
export type Manifest = z.infer<typeof manifestSchema>

export interface Entry {
  name: string
  size: number
  mimeType?: string
  content: AsyncIterable<Uint8Array> | Uint8Array[]
}

export function entryOf(name: string, bytes: Buffer): Entry {
  return { name, size: bytes.length, content: [bytes] }
}

async function* blocksOf({ name, size, content }: Entry): AsyncGenerator<Uint8Array, string> {
  const header = Buffer.alloc(BLOCK)
  new Header({ path: name, size, type: 'File', mode: 0o600, mtime: new Date() }).encode(header)
  yield header
  const hash = createHash('sha256')
  let written = 0
  for await (const chunk of content) {
    hash.update(chunk)
    written += chunk.length
    yield chunk
  }
  if (written !== size) throw new PlainError(`${name} changed while it was read. Please try again.`)
  yield Buffer.alloc((BLOCK - (size % BLOCK)) % BLOCK)
  return hash.digest('hex')
}

/**
 * A plain tar file, streamed. Its manifest comes last, so `about` is read only after the entries.
 * It gets its name only once it is whole.
 */
export async function writeArchive(
  file: string,
  about: Omit<Manifest, 'entries'>,
  entries: AsyncIterable<Entry>,
): Promise<void> {
  async function* blocks(): AsyncIterable<Uint8Array> {
    const listed: Manifest['entries'] = []
    for await (const entry of entries) {
      listed.push({ name: entry.name, mimeType: entry.mimeType, sha256: yield* blocksOf(entry) })
    }
    const manifest = JSON.stringify({ format: FORMAT, ...about, entries: listed }, null, 2)
    yield* blocksOf(entryOf(MANIFEST, Buffer.from(manifest)))
    yield Buffer.alloc(2 * BLOCK)
  }
  const draft = `${file}.partial`
  try {
    await pipeline(blocks, createWriteStream(draft, { mode: 0o600, flush: true }))
    await rename(draft, file)
  } finally {
    await rm(draft, { force: true })
  }
}

async function checksumOf(file: string): Promise<string> {
  const hash = createHash('sha256')
  for await (const chunk of createReadStream(file)) hash.update(chunk as Buffer)
  return hash.digest('hex')
}

/** Unpacks into an empty folder, and checks every entry against the manifest. */
export async function unpackArchive(file: string, folder: string): Promise<Manifest> {
  if (!(await stat(file).catch(() => null))?.isFile())
    throw new PlainError(`There is no file ${file}.`)
  const damaged = (reason: string): PlainError =>
    new PlainError(`${file} is damaged or is not a backup: ${reason}. Nothing was changed.`)

  await extract({
    file,
    cwd: folder,
    strict: true,
    preserveOwner: false,
    filter: (_, entry) => 'type' in entry && entry.type === 'File',
  }).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall
      ? new PlainError(`${file} cannot be unpacked into ${folder} (${error.code}).`)
      : damaged(error.message)
  })

  const json = await readFile(path.join(folder, MANIFEST), 'utf8')
    .then((text) => JSON.parse(text) as { format?: number } | null)
    .catch(() => null)
  if (Number(json?.format) > FORMAT) {
    throw new PlainError(`${file} has format ${json?.format}, which needs a newer Serenade.`)
  }
  const manifest = manifestSchema.safeParse(json).data
  if (!manifest?.entries.some(({ name }) => name === DATABASE_ENTRY))
    throw damaged('its manifest is missing or unreadable')
  for (const { name, sha256 } of manifest.entries) {
    const found = await checksumOf(path.join(folder, name)).catch(() => null)
    if (found !== sha256) throw damaged(`${name} does not match its checksum`)
  }
  return manifest
}
