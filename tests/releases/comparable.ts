import { soundChecksum } from '../support/audio-files.ts'
import type { ApiResponse } from '../support/client.ts'
import { shop } from '../support/shop.ts'

/** These differ with each request or each login. */
const VOLATILE = ['requestId', 'token', 'exp', '_exp', '_sid', 'last_login_at', 'opensInSeconds']
const TIME = /(\d{4}-\d\d-\d\d)([T ])(\d\d:\d\d:\d\d)/g

/**
 * A response without what depends on the run: the shop's address, and the time by which a restored
 * shop was moved forward. A file is given as its checksum.
 */
export function comparable({ status, headers, body, bytes }: ApiResponse, movedMs = 0) {
  if (!/json|csv/.test(headers.get('content-type') ?? '')) {
    return { status, checksum: soundChecksum(bytes) }
  }
  const text = JSON.stringify(body, (key, value) => (VOLATILE.includes(key) ? undefined : value))
    .replaceAll(shop().shopUrl, '')
    .replace(TIME, (_, day, separator, time) =>
      new Date(Date.parse(`${day}T${time}Z`) - movedMs)
        .toISOString()
        .slice(0, 19)
        .replace('T', separator),
    )
  return { status, body: JSON.parse(text) }
}
