import { lookup } from 'mrmime'
import { PREVIEW_PANE } from '../../domain/site/preview.ts'
import { FRAMED_BY_SHOP, SECURITY_HEADERS } from '../../http/security-headers.ts'
import { isHashedAsset, plainBytes, type Encoding, type SiteVersionFile } from './site-version.ts'
import { isTokenPage, TOKEN_PAGE_HEADERS } from './token-pages.ts'

/** Headers are flat lists of names and values, the form that `writeHead` takes fastest. */
export interface PreparedResponse {
  body: Buffer
  headers: string[]
}

export interface PreparedFile {
  etag: string
  notModifiedHeaders: string[]
  /** Plain, if the file does not compress. */
  responseIn(encoding: Encoding): PreparedResponse
}

export const COMMON_HEADERS = Object.entries<string>(SECURITY_HEADERS).flat()

function contentType(path: string): string {
  const type = lookup(path) ?? (path.endsWith('.ico') ? 'image/x-icon' : 'application/octet-stream')
  return /^text\/|json$|xml$/.test(type) ? `${type}; charset=utf-8` : type
}

function protectionsFor(path: string): string[] {
  const adding = (own: object): string[] =>
    Object.entries<string>({ ...SECURITY_HEADERS, ...own }).flat()
  if (isTokenPage(path)) return adding(TOKEN_PAGE_HEADERS)
  return path === `${PREVIEW_PANE}.html` ? adding(FRAMED_BY_SHOP) : COMMON_HEADERS
}

/** Works out everything that a request for this file can be told, so that serving is a look-up. */
export function prepareResponses({ path, content }: SiteVersionFile): PreparedFile {
  // Weak, because the compressed forms share it.
  const etag = `W/"${content.hash}"`
  const caching = Object.entries({
    ETag: etag,
    'Cache-Control': isHashedAsset(path) ? 'public, max-age=31536000, immutable' : 'no-cache',
    Vary: 'Accept-Encoding',
  }).flat()
  const notModifiedHeaders = [...protectionsFor(path), ...caching]

  const prepare = (body: Buffer, encoding?: Encoding): PreparedResponse => {
    const description = Object.entries({
      'Content-Type': contentType(path),
      'Content-Length': String(body.length),
      ...(encoding && { 'Content-Encoding': encoding }),
    }).flat()
    return { body, headers: [...notModifiedHeaders, ...description] }
  }
  const compressed = 'br' in content && {
    br: prepare(content.br, 'br'),
    gzip: prepare(content.gzip, 'gzip'),
  }
  let plain: PreparedResponse | undefined
  return {
    etag,
    notModifiedHeaders,
    responseIn: (encoding) =>
      compressed && encoding !== 'identity'
        ? compressed[encoding]
        : (plain ??= prepare(plainBytes(content))),
  }
}
