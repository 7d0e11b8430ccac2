import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { bucketStore } from '../../cms/adapters/bucket-store.ts'
import { LOOPBACK } from '../../cms/adapters/ports.ts'
import { type Fault, flakyProxy } from '../support/flaky-proxy.ts'
import { scratchFolder } from '../support/scratch.ts'

const file = { collection: 'songs', filename: 'song.wav' }
// Large enough that a refusal comes while it is still being sent.
const song = randomBytes(8_000_000)

/** A bucket of one object, whose requests meet these faults in turn. The drill has a real one. */
async function bucketWith(faults: Fault[]) {
  const bucket = { held: song, requests: 0 }
  const server = createServer(async (request, response) => {
    if (request.method === 'PUT') bucket.held = await buffer(request)
    const [, start = 0, end] = /(\d+)-(\d*)/.exec(request.headers.range ?? '') ?? []
    const part = bucket.held.subarray(Number(start), end ? Number(end) + 1 : undefined)
    response.end(request.method === 'GET' ? part : undefined)
  })
  await once(server.listen(0, LOOPBACK), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const target = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`
  const endpoint = await flakyProxy(target, () => faults[bucket.requests++])
  const credentials = { accessKeyId: 'id', secretAccessKey: 'secret' }
  return {
    bucket,
    store: bucketStore({ name: 'shop', region: 'us-east-1', endpoint, credentials }),
  }
}

test.each(['a path', 'bytes'])(
  'an upload of %s outlasts a 503, a 429 and a reset',
  async (kind) => {
    const { bucket, store } = await bucketWith([503, 429, 'reset'])
    const [path, bytes] = [join(scratchFolder(), 'song.wav'), randomBytes(song.length)]
    writeFileSync(path, bytes)
    await store.write(file, { source: kind === 'bytes' ? bytes : path, mimeType: 'audio/wav' })
    expect(bucket.held.equals(bytes)).toBe(true)
  },
)

test.each([
  [503, 4],
  [403, 1],
])('an upload that always gets a %i fails after %i tries', async (status, tries) => {
  const { bucket, store } = await bucketWith(Array(9).fill(status))
  await expect(store.write(file, { source: song, mimeType: 'audio/wav' })).rejects.toMatchObject({
    code: 'STORAGE_UNAVAILABLE',
  })
  expect(bucket.requests).toBe(tries)
})

test.each([undefined, { start: 1000, end: 6_000_000 }])(
  'a download that breaks off goes on from there (range: %o)',
  async (range) => {
    const { store } = await bucketWith([503, 'cut', 503, 'cut'])
    const wanted = range ? song.subarray(range.start, range.end + 1) : song
    expect((await buffer(await store.read(file, range))).equals(wanted)).toBe(true)
  },
)
