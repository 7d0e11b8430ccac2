// The yardstick: `node:http` sending the bytes that its parent gives it, and doing nothing else.
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'

let body = Buffer.alloc(0)
let headers = {}
const server = createServer((_, response) => response.writeHead(200, headers).end(body))
server.listen(0, '127.0.0.1')

process.on('disconnect', () => process.exit())
process.on('message', (base64: string) => {
  body = Buffer.from(base64, 'base64')
  headers = { 'content-type': 'text/html', 'content-encoding': 'br', 'content-length': body.length }
  process.send!((server.address() as AddressInfo).port)
})
