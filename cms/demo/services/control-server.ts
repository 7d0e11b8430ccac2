import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { LOOPBACK } from '../../adapters/ports.ts'
import { randomToken } from '../demo-secrets.ts'

export type Switches = Map<string, () => Promise<void>>

/**
 * Lets tests cause faults: `POST <url>/inbox/stop` responds once that switch has done its work.
 * It listens on loopback under a path that only `demo.json` reveals.
 */
export async function startControlServer(
  switches: Switches,
): Promise<{ url: string; stop(): Promise<void> }> {
  const base = `/${randomToken()}`
  const server = createServer(({ method, url = '' }, response) => {
    const allowed = method === 'POST' && url.startsWith(`${base}/`)
    const action = allowed ? switches.get(url.slice(base.length + 1)) : undefined
    if (!action) return void response.writeHead(404).end('There is no such switch.')
    action().then(
      () => response.writeHead(204).end(),
      (error: Error) => response.writeHead(500).end(error.message),
    )
  })
  await once(server.listen(0, LOOPBACK), 'listening')

  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${base}`,
    async stop() {
      server.close().closeAllConnections()
      await once(server, 'close')
    },
  }
}
