import { hash } from 'node:crypto'
import { readdir, readFile } from 'node:fs/promises'
import { join, relative, sep } from 'node:path'
import { promisify } from 'node:util'
import { brotliCompress, constants, gzip } from 'node:zlib'
import { mapInTurns } from './map-in-turns.ts'
import { isHashedAsset, type Content, type Release, type ReleaseFile } from './release.ts'

const KEEP_RETIRED_ASSETS_MS = 7 * 24 * 3_600_000
const MAX_RETIRED_ASSETS = 500
const ALREADY_COMPRESSED = /\.(woff2?|png|jpe?g|webp|avif|gif|mp3|m4a|mp4|zip)$/

export function hashContent(bytes: Buffer): string {
  return hash('sha256', bytes).slice(0, 32)
}

async function compress(path: string, plain: { hash: string; identity: Buffer }): Promise<Content> {
  if (ALREADY_COMPRESSED.test(path)) return plain
  const { identity } = plain
  // Brotli's best is many times slower. Assets change once per upgrade, pages at every publish.
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: isHashedAsset(path) ? constants.BROTLI_MAX_QUALITY : 6,
    [constants.BROTLI_PARAM_SIZE_HINT]: identity.length,
  }
  const br = await promisify(brotliCompress)(identity, { params })
  const gzipped = await promisify(gzip)(identity, { level: constants.Z_BEST_COMPRESSION })
  if (gzipped.length >= identity.length) return plain
  // A result is a view of zlib's larger working buffer; the copy lets that be freed.
  return { hash: plain.hash, br: Buffer.from(br), gzip: Buffer.from(gzipped) }
}

function retiredAssets(previous: ReleaseFile[], current: ReleaseFile[]): ReleaseFile[] {
  const now = Date.now()
  const paths = new Set(current.map(({ path }) => path))
  return previous
    .filter(({ path }) => isHashedAsset(path) && !paths.has(path))
    .map((file) => ({ ...file, retiredAt: file.retiredAt ?? now }))
    .filter(({ retiredAt }) => now - retiredAt < KEEP_RETIRED_ASSETS_MS)
    .slice(0, MAX_RETIRED_ASSETS)
}

async function filesIn(dir: string): Promise<{ path: string; location: string }[]> {
  const entries = await readdir(dir, { recursive: true, withFileTypes: true })
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((location) => ({ location, path: `/${relative(dir, location).replaceAll(sep, '/')}` }))
}

/** Reads a built site into memory, compressing only what the previous release does not have. */
export async function packRelease(
  siteDirs: string[],
  fingerprint: string,
  previous: Release | null,
): Promise<Release> {
  const previousFiles = previous?.files ?? []
  const known = new Map(previousFiles.map(({ content }) => [content.hash, content]))
  const found = (await Promise.all(siteDirs.map(filesIn))).flat()

  const files = await mapInTurns(found, async ({ path, location }) => {
    const identity = await readFile(location)
    const plain = { hash: hashContent(identity), identity }
    return { path, content: known.get(plain.hash) ?? (await compress(path, plain)) }
  })
  return { fingerprint, files: [...files, ...retiredAssets(previousFiles, files)] }
}
