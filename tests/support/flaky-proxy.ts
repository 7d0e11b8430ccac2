import { once } from 'node:events'
import { createServer, type IncomingMessage, request } from 'node:http'
import type { AddressInfo } from 'node:net'
import { onTestFinished } from 'vitest'
import { LOOPBACK } from '../../cms/adapters/ports.ts'

/**
 * A status to refuse with, `reset` to drop the connection, `cut` to send half of the body, or a
 * change to the body that keeps its length.
 */
export type Fault = number | 'reset' | 'cut' | ((body: string) => string) | undefined

/** Stands before a server of this test, and does to each request what `choose` says. */
export async function flakyProxy(target: string, choose: (request: IncomingMessage) => Fault) {
  const server = createServer((incoming, outgoing) => {
    const fault = choose(incoming)
    if (fault === 'reset') return void incoming.socket.destroy()
    if (typeof fault === 'number')
      return void outgoing.writeHead(fault).end('<Error><Code>Refused</Code></Error>')
    const { method, url: path, headers } = incoming
    const onward = request(target, { method, path, headers }, async (response) => {
      outgoing.writeHead(response.statusCode as number, response.headers)
      if (!fault) return void response.pipe(outgoing)
      const body = Buffer.concat(await response.toArray())
      if (fault !== 'cut') return void outgoing.end(fault(body.toString()))
      outgoing.write(body.subarray(0, body.length / 2), () => incoming.socket.end())
    })
    incoming.pipe(onward).on('error', () => outgoing.destroy())
  })
  await once(server.listen(0, LOOPBACK), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`
}

/** Refuses each distinct request the first time that it comes. */
export function refuseEachOnce() {
  const seen = new Set<string>()
  return ({ method, url }: IncomingMessage): Fault =>
    seen.size < seen.add(`${method} ${url}`).size ? 503 : undefined
}
