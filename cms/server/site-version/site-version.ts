import { gunzipSync } from 'node:zlib'

/**
 * One file of the site, with the hash of its plain bytes. One that compresses is kept only so: few
 * ask for it plain, and that form is three times the other two together.
 */
export type Content = { hash: string } & ({ identity: Buffer } | { br: Buffer; gzip: Buffer })

export type Encoding = 'identity' | 'br' | 'gzip'

export function plainBytes(content: Content): Buffer {
  return 'identity' in content ? content.identity : gunzipSync(content.gzip)
}

export interface SiteVersionFile {
  /** As in an address: `/artists.html`, `/_astro/player.Bx1.js`. */
  path: string
  content: Content
  /** Set on an asset that the build no longer makes but that an open tab may still ask for. */
  retiredAt?: number
}

/** The whole public site at one moment. */
export interface SiteVersion {
  /** Names the content and source that it was built from. */
  fingerprint: string
  files: SiteVersionFile[]
}

/** Astro puts a hash of the content into these names, so a browser may keep them for good. */
export function isHashedAsset(path: string): boolean {
  return path.startsWith('/_astro/')
}
