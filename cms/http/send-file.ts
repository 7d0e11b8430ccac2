import { create as contentDisposition } from 'content-disposition'
import type { PayloadRequest } from 'payload'
import { parse as parseRange } from 'range-parser'
import { readStored, storedSize, type StoredFile } from '../adapters/storage.ts'

interface Presentation {
  mimeType: string
  /** The name that a browser saves it under. */
  name: string
  disposition: 'attachment' | 'inline'
}

/** Sends a private file, or the part that was asked for: Safari plays nothing without that. */
export async function sendFile(
  req: PayloadRequest,
  file: StoredFile,
  { mimeType, name, disposition }: Presentation,
): Promise<Response> {
  const size = await storedSize(file)
  const headers = new Headers({
    'accept-ranges': 'bytes',
    'cache-control': 'private, no-store',
    'content-disposition': contentDisposition(name, { type: disposition }),
    'content-type': mimeType,
  })
  const asked = req.headers.get('range')
  const { type, ranges } = parseRange(size, asked ?? '')
  const [range] = ranges
  if (!asked || type !== 'bytes' || ranges.length > 1) {
    headers.set('content-length', String(size))
    return new Response(readStored(file), { headers })
  }
  if (!range) {
    return new Response(null, { status: 416, headers: { 'content-range': `bytes */${size}` } })
  }
  headers.set('content-length', String(range.end - range.start + 1))
  headers.set('content-range', `bytes ${range.start}-${range.end}/${size}`)
  return new Response(readStored(file, range), { status: 206, headers })
}
