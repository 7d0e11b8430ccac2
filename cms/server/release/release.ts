/** One file of the site. The compressed forms exist only where they are smaller. */
export interface Content {
  hash: string
  identity: Buffer
  br?: Buffer
  gzip?: Buffer
}

export const ENCODINGS = ['identity', 'br', 'gzip'] as const
export type Encoding = (typeof ENCODINGS)[number]

export interface ReleaseFile {
  /** As in an address: `/artists.html`, `/_astro/player.Bx1.js`. */
  path: string
  content: Content
  /** Set on an asset that the build no longer makes but that an open tab may still ask for. */
  retiredAt?: number
}

/** The whole public site at one moment. */
export interface Release {
  /** Names the content and source that it was built from. */
  fingerprint: string
  files: ReleaseFile[]
}

/** Astro puts a hash of the content into these names, so a browser may keep them for good. */
export function isHashedAsset(path: string): boolean {
  return path.startsWith('/_astro/')
}
