import { hash } from 'node:crypto'
import { promisify } from 'node:util'
import { brotliCompress, constants, gzip } from 'node:zlib'
import { mapInBatches } from './map-in-batches.ts'
import type { SiteFile } from './site-files.ts'
import {
  type Content,
  isHashedAsset,
  type SiteVersion,
  type SiteVersionFile,
} from './site-version.ts'

const HASH_LENGTH = 32
const KEEP_RETIRED_ASSETS_MS = 7 * 24 * 3_600_000
const MAX_RETIRED_ASSETS = 500
const ALREADY_COMPRESSED = /\.(woff2?|png|jpe?g|webp|avif|gif|mp3|m4a|mp4|zip)$/

export function hashContent(bytes: Buffer): string {
  return hash('sha256', bytes).slice(0, HASH_LENGTH)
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

function retiredAssets(previous: SiteVersionFile[], current: SiteVersionFile[]): SiteVersionFile[] {
  const now = Date.now()
  const paths = new Set(current.map(({ path }) => path))
  return previous
    .filter(({ path }) => isHashedAsset(path) && !paths.has(path))
    .map((file) => ({ ...file, retiredAt: file.retiredAt ?? now }))
    .filter(({ retiredAt }) => now - retiredAt < KEEP_RETIRED_ASSETS_MS)
    .slice(0, MAX_RETIRED_ASSETS)
}

/** Takes a built site into memory, reading and compressing only what the previous version does not have. */
export async function packSiteVersion(
  built: SiteFile[],
  fingerprint: string,
  previous: SiteVersion | null,
): Promise<SiteVersion> {
  const previousFiles = previous?.files ?? []
  const known = new Map(previousFiles.map(({ content }) => [content.hash, content]))
  const files = await mapInBatches(built, async ({ path, sha256, read }) => {
    const hash = sha256.slice(0, HASH_LENGTH)
    const content = known.get(hash) ?? (await compress(path, { hash, identity: await read() }))
    return { path, content }
  })
  return { fingerprint, files: [...files, ...retiredAssets(previousFiles, files)] }
}
