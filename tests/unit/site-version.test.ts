import { once } from 'node:events'
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises'
import { createServer, request } from 'node:http'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { brotliDecompressSync, gunzipSync } from 'node:zlib'
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest'
import { SECURITY_HEADERS } from '../../cms/http/security-headers.ts'
import { packSiteVersion } from '../../cms/server/site-version/pack-site-version.ts'
import { serveSiteVersion } from '../../cms/server/site-version/serve-site-version.ts'
import { filesIn } from '../../cms/server/site-version/site-files.ts'
import { openSiteVersionStore } from '../../cms/server/site-version/site-version-store.ts'

const FAQ = '<p>Ask us anything. </p>'.repeat(50)
const SITE = {
  'index.html': 'Home',
  'faq.html': FAQ,
  '404.html': 'Oops',
  'artists.html': 'Artists',
  'song.html': 'A gift',
  'memories.html': 'Memories',
  'artists/not-found.html': 'Artist not found',
  '_astro/player.1.js': 'play(1)',
}

const root = await mkdtemp(join(tmpdir(), 'serenade-site-version-'))
let serve
const server = createServer((req, res) => serve(req, res))

async function pack(files, previous = null) {
  const dir = await mkdtemp(join(root, 'site-'))
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(dir, path)), { recursive: true })
    await writeFile(join(dir, path), text)
  }
  return packSiteVersion(await filesIn(dir), 'fingerprint', previous)
}

async function ask(path, headers = {}, method = 'GET') {
  const sent = request({ host: '127.0.0.1', port: server.address().port, path, headers, method })
  const [response] = await once(sent.end(), 'response')
  const bytes = await buffer(response)
  return { status: response.statusCode, headers: response.headers, bytes, text: String(bytes) }
}

beforeAll(async () => {
  serve = await serveSiteVersion(await pack(SITE))
  await once(server.listen(0, '127.0.0.1'), 'listening')
})
afterEach(() => vi.useRealTimers())
afterAll(async () => {
  server.close()
  await rm(root, { recursive: true })
})

test('a browser gets the smallest form of a page that it can read', async () => {
  const brotli = await ask('/faq?from=mail', { 'accept-encoding': 'gzip, deflate, br' })
  expect(brotli.headers['content-encoding']).toBe('br')
  expect(String(brotliDecompressSync(brotli.bytes))).toBe(FAQ)
  const gzip = await ask('/faq', { 'accept-encoding': 'br;q=0, gzip;q=0.5' })
  expect(String(gunzipSync(gzip.bytes))).toBe(FAQ)
  const plain = await ask('/faq')
  expect(plain.text).toBe(FAQ)
  expect(plain.headers).toMatchObject({
    'content-type': 'text/html; charset=utf-8',
    vary: 'Accept-Encoding',
  })
})

test('a browser checks pages each time, cheaply, and keeps hashed assets for good', async () => {
  const { headers, bytes } = await ask('/faq', {}, 'HEAD')
  expect(bytes).toHaveLength(0)
  expect(headers).toMatchObject({ 'cache-control': 'no-cache', 'content-length': `${FAQ.length}` })
  expect((await ask('/faq', { 'if-none-match': headers.etag })).status).toBe(304)
  expect((await ask('/', { 'if-none-match': headers.etag })).text).toBe('Home')
  expect((await ask('/_astro/player.1.js')).headers['cache-control']).toContain('immutable')
})

test.each([
  ['/faq/?q=1', '/faq?q=1'],
  ['/faq.html', '/faq'],
  ['/artists/', '/artists'],
  ['/index.html', '/'],
  ['/FAQ', '/faq'],
  ['/Faq).', '/faq'],
  ['/faq%E2%80%8F%E3%80%82', '/faq'],
  ['/.', '/'],
  ['/artists?genre=pop.', '/artists?genre=pop'],
  ['/song/aB-c_.', '/song/aB-c_'],
  ['/SONG/aB-c_%E2%80%9D,Love', '/song/aB-c_'],
  ['/memories/aB-c-!/', '/memories/aB-c-'],
])('a visitor who asks for %s is led to %s', async (path, location) => {
  expect(await ask(path)).toMatchObject({ status: 301, headers: { location } })
})

test.each([
  ['/nowhere', 'Oops'],
  ['/404', 'Oops'],
  ['//example.com/', 'Oops'],
  ['/../package.json', 'Oops'],
  ['/%E0%A4%A', 'Oops'],
  ['/artists/nobody', 'Artist not found'],
])('a visitor who asks for %s gets a real 404', async (path, text) => {
  expect(await ask(path)).toMatchObject({ status: 404, text })
})

test('every kind of response carries the security headers', async () => {
  const { etag } = (await ask('/')).headers
  const responses = await Promise.all([
    ask('/'),
    ask('/', { 'if-none-match': etag }),
    ask('/faq/'),
    ask('/nowhere'),
    ask('/', {}, 'POST'),
  ])
  expect(responses.map(({ status }) => status)).toEqual([200, 304, 301, 404, 405])
  for (const { headers } of responses) expect(headers).toMatchObject(SECURITY_HEADERS)
})

test('an open tab can fetch the scripts of its site version for a week, but not a removed page', async () => {
  const next = { 'index.html': 'Home', '_astro/player.2.js': 'play(2)' }
  const first = await pack(SITE)
  const second = await pack(next, first)
  const paths = ({ files }) => files.map(({ path }) => path).sort()
  expect(paths(second)).toEqual(['/_astro/player.1.js', '/_astro/player.2.js', '/index.html'])

  const home = ({ files }) => files.find(({ path }) => path === '/index.html').content
  expect(home(second), 'an unchanged file is not compressed again').toBe(home(first))

  vi.setSystemTime(Date.now() + 8 * 24 * 3_600_000)
  expect(paths(await pack(next, second))).toEqual(['/_astro/player.2.js', '/index.html'])
})

test('a restart finds the last site version whole, and never trusts a damaged one', async () => {
  const dir = join(root, 'stored')
  const store = openSiteVersionStore(dir)
  await store.save(await pack(SITE))
  const last = await pack({ 'faq.html': `${FAQ}More.` })
  await store.save(last)
  expect(await openSiteVersionStore(dir).load()).toEqual(last)

  const blobs = (await readdir(dir)).filter((name) => name !== 'manifest.json')
  expect(blobs, 'only the compressed forms of the one page remain').toHaveLength(2)
  await writeFile(join(dir, blobs[0]), 'cut sh')
  expect(await openSiteVersionStore(dir).load()).toBeNull()
})
