import type { IncomingMessage } from 'node:http'
import { expect, test } from 'vitest'
import { clientAddress, networkOf, stampClientAddress } from '../../cms/http/client-address.ts'

const PROXY = '172.18.0.2'

test.each([
  [0, '203.0.113.7', PROXY],
  [1, '192.0.2.1, 203.0.113.7', '203.0.113.7'],
  [2, '192.0.2.1, 203.0.113.7, 198.51.100.3', '203.0.113.7'],
  [2, '203.0.113.7', '203.0.113.7'],
  [1, '203.0.113.7:51234', '203.0.113.7'],
  [1, '[2001:db8::7]:51234', '2001:db8::7'],
  [1, '::ffff:203.0.113.7', '203.0.113.7'],
  [1, 'unknown', PROXY],
  [1, '', PROXY],
])('behind %i proxies that forward "%s", the visitor is %s', (proxies, forwarded, visitor) => {
  const headers = { 'x-forwarded-for': forwarded }
  const request = { socket: { remoteAddress: `::ffff:${PROXY}` }, headers, rawHeaders: [] }
  stampClientAddress(request as unknown as IncomingMessage, proxies)
  expect(clientAddress({ headers: new Headers(headers) })).toBe(visitor)
})

test('IPv4 visitors who arrive through an IPv6 gateway are not one network', () => {
  expect(networkOf('64:ff9b::cb00:7107')).not.toBe(networkOf('64:ff9b::c000:201'))
  expect(networkOf('::ffff:cb00:7107')).not.toBe(networkOf('::ffff:c000:201'))
})
