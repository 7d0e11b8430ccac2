import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'
import { PlainError } from './plain-error.ts'

export const LOOPBACK = '127.0.0.1'

async function tryPort(port: number, host: string): Promise<number> {
  const server = createServer().listen(port, host)
  await once(server, 'listening')
  const address = server.address() as AddressInfo
  await once(server.close(), 'close')
  return address.port
}

/** Another program may take it before it is used, so listen on port 0 wherever that is possible. */
export function findFreePort(): Promise<number> {
  return tryPort(0, LOOPBACK)
}

export function explainListenFailure(error: unknown, port: number, host: string): never {
  const { code } = error as NodeJS.ErrnoException
  if (code === 'EADDRINUSE') {
    throw new PlainError(`Port ${port} is in use: stop what is using it, or set another PORT.`)
  }
  if (code === 'EACCES') {
    throw new PlainError(`This user may not listen on port ${port}: set a PORT of 1024 or above.`)
  }
  throw new PlainError(`HOST is "${host}", which is not an address of this machine.`)
}

/** Says why the shop could not listen, before a long start has been spent on it. */
export async function checkPortIsFree(port: number, host: string): Promise<void> {
  await tryPort(port, host).catch((error: unknown) => explainListenFailure(error, port, host))
}
