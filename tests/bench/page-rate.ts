import { fork } from 'node:child_process'
import { once } from 'node:events'
import { get, type IncomingMessage } from 'node:http'
import { connect } from 'node:net'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { shop } from '../support/shop.ts'
import { atLeast, type Note } from './figures.ts'

const CONNECTIONS = 32
/** The two servers alternate, so that a slow moment of the machine falls on both. */
const ROUNDS = 12
const SECONDS_EACH = 0.25

/**
 * Responses a second. It counts bytes on plain sockets, because any HTTP client costs more than
 * either server does, and two servers would then look equally fast.
 */
async function rateOf(port: number, path: string, bodyBytes: number, seconds: number) {
  const request = Buffer.from(`GET ${path} HTTP/1.1\r\nHost: bench\r\nAccept-Encoding: br\r\n\r\n`)
  const end = performance.now() + seconds * 1000
  let responses = 0

  function keepAsking() {
    let responseBytes = 0
    let missing = 0
    const onread = {
      buffer: Buffer.alloc(65_536),
      callback(length: number, bytes: Buffer) {
        if (missing === 0) {
          if (bytes.toString('latin1', 9, 12) !== '200') throw new Error(`${path} was refused`)
          missing = responseBytes ||= bytes.indexOf('\r\n\r\n') + 4 + bodyBytes
        }
        missing -= length
        if (missing > 0) return true
        responses++
        if (performance.now() < end) socket.write(request)
        else socket.end()
        return true
      },
    }
    const socket = connect({ host: '127.0.0.1', port, noDelay: true, onread })
    socket.write(request)
    return once(socket, 'close')
  }

  await Promise.all(Array.from({ length: CONNECTIONS }, keepAsking))
  return responses / seconds
}

async function compressedBody(url: URL) {
  const asked = get(url, { headers: { 'accept-encoding': 'br' } })
  const [response] = (await once(asked, 'response')) as [IncomingMessage]
  return buffer(response)
}

export async function measurePageRate(note: Note) {
  const bare = fork(join(import.meta.dirname, 'bare-server.ts'))
  for (const [page, path] of Object.entries({ Home: '/', 'Artist list': '/artists' })) {
    const url = new URL(path, shop().shopUrl)
    const body = await compressedBody(url)
    bare.send(body.toString('base64'))
    const [barePort] = await once(bare, 'message')

    const rates = [0, 0]
    for (let round = 0; round <= ROUNDS; round++) {
      for (const [server, port] of [barePort, Number(url.port)].entries()) {
        const rate = await rateOf(port, path, body.length, SECONDS_EACH)
        // The first round warms them up.
        if (round > 0) rates[server] += rate / ROUNDS
      }
    }
    note({ name: page, unit: 'requests a second' }, rates[1])
    note(
      { name: `${page} against bare node:http`, digits: 2, ...atLeast(0.6) },
      rates[1] / rates[0],
    )
  }
  bare.disconnect()
}
