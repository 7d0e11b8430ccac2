import type { IncomingMessage } from 'node:http'
import { isIP } from 'node:net'

const HEADER = 'x-client-address'

/** Overwrites whatever the client sent under that name, so the rest of the shop can trust it. */
export function stampClientAddress(request: IncomingMessage, trustedProxies: number): void {
  const socket = request.socket.remoteAddress ?? 'unknown'
  const forwarded = String(request.headers['x-forwarded-for'] ?? '').split(',')
  const claimed = trustedProxies > 0 ? forwarded.at(-trustedProxies)?.trim() : undefined
  const address = (claimed && isIP(claimed) ? claimed : socket).replace(/^::ffff:/, '')
  request.headers[HEADER] = address
  // Hono reads the raw list.
  const raw = request.rawHeaders
  for (let at = raw.length - 2; at >= 0; at -= 2) {
    if (raw[at]?.toLowerCase() === HEADER) raw.splice(at, 2)
  }
  raw.push(HEADER, address)
}

export function clientAddress(req: { headers: Headers }): string {
  return req.headers.get(HEADER) ?? 'server'
}

/** One household or server has a whole IPv6 /64 to draw addresses from, so it counts as one. */
export function networkOf(address: string): string {
  if (isIP(address) !== 6) return address
  const [head = [], tail = []] = address.split('::').map((half) => (half ? half.split(':') : []))
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail]
  const network = groups.slice(0, 4).map((group) => parseInt(group, 16).toString(16))
  return `${network.join(':')}::/64`
}
