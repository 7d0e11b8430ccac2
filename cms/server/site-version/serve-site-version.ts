import type { IncomingMessage, ServerResponse } from 'node:http'
import { setImmediate } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { REDIRECTS_FILE } from '../../domain/site/page-paths.ts'
import { SECURITY_HEADERS } from '../../http/security-headers.ts'
import { readRedirects, withQuery } from './redirects.ts'
import { mendPath, mendQuery } from './mend-address.ts'
import { COMMON_HEADERS, prepareResponses, type PreparedFile } from './prepare-responses.ts'
import type { Encoding, SiteVersion } from './site-version.ts'
import { TOKEN_PAGE_HEADERS, withoutToken } from './token-pages.ts'
import {
  giftTokenIn,
  previewInTime,
  type PreviewReader,
  withLinkPreview,
} from './with-link-preview.ts'

export type Serve = (req: IncomingMessage, res: ServerResponse) => void

const NOT_FOUND = '/404.html'
const ARTIST_NOT_FOUND = '/artists/not-found.html'
const FILES_PER_BATCH = 100

const BROTLI = /\bbr\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/i
const GZIP = /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/i

function chooseEncoding(accepted = ''): Encoding {
  if (BROTLI.test(accepted)) return 'br'
  return GZIP.test(accepted) ? 'gzip' : 'identity'
}

/** `/faq.html` is served as `/faq`, and `/index.html` as `/`. */
function addressOf(path: string): string {
  return path.replace(/(\/index)?\.html$/, '') || '/'
}

function send(req: IncomingMessage, res: ServerResponse, file: PreparedFile, status: number): void {
  if (status === 200 && req.headers['if-none-match']?.includes(file.etag.slice(2))) {
    res.writeHead(304, file.notModifiedHeaders).end()
    return
  }
  const { headers, body } = file.responseIn(chooseEncoding(req.headers['accept-encoding']))
  // Node leaves the body out of a response to HEAD.
  res.writeHead(status, headers).end(body)
}

/** The page with a name in it is never kept, so it is gone as soon as its link is closed. */
function sendUncached(req: IncomingMessage, res: ServerResponse, page: Buffer): void {
  const isZipped = GZIP.test(req.headers['accept-encoding'] ?? '')
  const body = isZipped ? gzipSync(page) : page
  res.writeHead(200, {
    ...SECURITY_HEADERS,
    ...TOKEN_PAGE_HEADERS,
    'cache-control': 'private, no-store',
    'content-type': 'text/html; charset=utf-8',
    'content-length': body.length,
    ...(isZipped && { 'content-encoding': 'gzip' }),
  })
  res.end(body)
}

export function sendPlain(
  res: ServerResponse,
  status: number,
  text: string,
  headers: string[] = [],
): void {
  const type = ['Content-Type', 'text/plain; charset=utf-8']
  res.writeHead(status, [...COMMON_HEADERS, ...type, ...headers]).end(text)
}

/** Serves every request from this one version, so replacing the function is an atomic swap. */
export async function serveSiteVersion(
  { files }: SiteVersion,
  readPreview?: PreviewReader,
): Promise<Serve> {
  const pages = new Map<string, PreparedFile>()
  const errorPages = new Map<string, PreparedFile>()
  let redirects = new Map<string, string>()
  for (const [index, file] of files.entries()) {
    if (index % FILES_PER_BATCH === 0) await setImmediate()
    if (file.path === NOT_FOUND || file.path === ARTIST_NOT_FOUND) {
      errorPages.set(file.path, prepareResponses(file))
    } else if (file.path === REDIRECTS_FILE) {
      redirects = readRedirects(file)
    } else {
      pages.set(encodeURI(addressOf(file.path)), prepareResponses(file))
    }
  }

  return (req, res) => {
    if (req.method !== 'GET' && req.method !== 'HEAD') {
      return sendPlain(res, 405, 'Method not allowed', ['Allow', 'GET, HEAD'])
    }
    const url = req.url ?? '/'
    const queryAt = url.indexOf('?')
    const path = queryAt < 0 ? url : url.slice(0, queryAt)
    const query = url.slice(path.length)
    const meantPath = pages.has(path) ? path : addressOf(mendPath(path))
    const meantQuery = query && mendQuery(query)
    // Only an address of this version is ever a target, so nobody can be led to another site.
    const page = pages.get(meantPath) ?? pages.get(withoutToken(meantPath))
    if (page && meantPath === path && meantQuery === query) {
      const token = readPreview && giftTokenIn(path)
      if (!token) return send(req, res, page, 200)
      return void previewInTime(readPreview, token).then((preview) =>
        preview
          ? sendUncached(req, res, withLinkPreview(page.responseIn('identity').body, preview))
          : send(req, res, page, 200),
      )
    }
    if (page) return sendPlain(res, 301, 'Moved', ['Location', meantPath + meantQuery])

    const moved = redirects.get(meantPath)
    // A browser would otherwise remember it for good, and go in circles if the page moved back.
    const briefly = ['Cache-Control', 'no-cache']
    if (moved)
      return sendPlain(res, 301, 'Moved', ['Location', withQuery(moved, query), ...briefly])
    const forArtist = path.startsWith('/artists/') ? errorPages.get(ARTIST_NOT_FOUND) : undefined
    const errorPage = forArtist ?? errorPages.get(NOT_FOUND)
    if (errorPage) send(req, res, errorPage, 404)
    else sendPlain(res, 404, 'Page not found')
  }
}
