import { create as contentDisposition } from 'content-disposition'
import { ReadableStream as WebStream } from 'node:stream/web'
import type { PayloadRequest } from 'payload'
import { parse as parseRange } from 'range-parser'
import { readStored, storedSize, type StoredFile } from '../adapters/storage.ts'

/** Bytes that are sent in place of the first `replaces` of the file. */
export interface Opening {
  bytes: Uint8Array
  replaces: number
}

interface Presentation {
  mimeType: string
  /** The name that a browser saves it under. */
  name: string
  disposition: 'attachment' | 'inline'
  opening?: Opening
  /** The stored size, if it has been looked up already. */
  size?: number
  /** No stored file ever changes, so browsers and CDNs may keep a public one for good. */
  isPublic?: boolean
}

async function* spliced(
  file: StoredFile,
  { bytes, replaces }: Opening,
  { start, end }: { start: number; end: number },
): AsyncIterable<Uint8Array> {
  if (start < bytes.length) yield bytes.subarray(start, end + 1)
  if (end < bytes.length) return
  const shift = replaces - bytes.length
  yield* readStored(file, { start: Math.max(start, bytes.length) + shift, end: end + shift })
}

/** Sends a file, or the part that was asked for: Safari plays nothing without that. */
export async function sendFile(
  req: PayloadRequest,
  file: StoredFile,
  { mimeType, name, disposition, opening, size: known, isPublic }: Presentation,
): Promise<Response> {
  const stored = known ?? (await storedSize(file))
  const size = stored + (opening ? opening.bytes.length - opening.replaces : 0)
  const read = (range?: { start: number; end: number }): ReadableStream<Uint8Array> =>
    opening
      ? (WebStream.from(
          spliced(file, opening, range ?? { start: 0, end: size - 1 }),
        ) as ReadableStream<Uint8Array>)
      : readStored(file, range)
  const headers = new Headers({
    'accept-ranges': 'bytes',
    'cache-control': 'private, no-store',
    'content-disposition': contentDisposition(name, { type: disposition }),
    'content-type': mimeType,
  })
  if (isPublic) {
    const etag = `"${file.filename}"`
    headers.set('cache-control', 'public, max-age=31536000, immutable')
    headers.set('etag', etag)
    if (req.headers.get('if-none-match')?.includes(etag))
      return new Response(null, { status: 304, headers })
  }
  const asked = req.headers.get('range')
  const { type, ranges } = parseRange(size, asked ?? '')
  const [range] = ranges
  if (!asked || type !== 'bytes' || ranges.length > 1) {
    headers.set('content-length', String(size))
    return new Response(read(), { headers })
  }
  if (!range) {
    return new Response(null, { status: 416, headers: { 'content-range': `bytes */${size}` } })
  }
  headers.set('content-length', String(range.end - range.start + 1))
  headers.set('content-range', `bytes ${range.start}-${range.end}/${size}`)
  return new Response(read(range), { status: 206, headers })
}
