import type { IncomingMessage } from 'node:http'
import { isIP } from 'node:net'

const HEADER = 'x-client-address'
/** Under these prefixes a dual-stack socket or a NAT64 gateway shows all of IPv4. */
const IPV4_IN_IPV6 = ['0:0:0:0', '64:ff9b:0:0']

/** With fewer entries than proxies, a proxy was passed by or has already picked out the visitor. */
function forwardedAddress(request: IncomingMessage, trustedProxies: number): string | undefined {
  if (trustedProxies === 0) return undefined
  const entries = String(request.headers['x-forwarded-for'] ?? '').split(',')
  const entry = (entries.at(-trustedProxies) ?? entries[0] ?? '').trim()
  // Some load balancers add the visitor's port.
  const address = entry.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2')
  return isIP(address) ? address : undefined
}

/** Overwrites whatever the client sent under that name, so the rest of the shop can trust it. */
export function stampClientAddress(request: IncomingMessage, trustedProxies: number): void {
  const socket = request.socket.remoteAddress ?? 'unknown'
  const address = (forwardedAddress(request, trustedProxies) ?? socket).replace(
    /^::ffff:(?=.*\.)/i,
    '',
  )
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
  const prefix = network.join(':')
  return IPV4_IN_IPV6.includes(prefix) ? address : `${prefix}::/64`
}
