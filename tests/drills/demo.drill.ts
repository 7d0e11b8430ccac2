import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { GENRES, MOODS } from '../../cms/features/site/song-options/starter/genres-and-moods.ts'
import { OCCASIONS } from '../../cms/features/site/song-options/starter/occasions.ts'
import { ORDER_STATUSES } from '../../cms/domain/orders/order-moves.ts'
import { audioFile } from '../support/audio-files.ts'
import { must } from '../support/client.ts'
import { runCommand } from '../support/command-line.ts'
import { sql } from '../support/database.ts'
import { paidOrder, payments, readOrder } from '../support/orders.ts'
import { admin, artist, logIn, visitor } from '../support/people.ts'
import { control, shop } from '../support/shop.ts'
import { startShop } from '../support/start-shop.ts'
import { waitFor } from '../support/wait-for.ts'

// Removal cannot be undone, so these tests have a shop of their own and follow it in order.
const DATA_DIR = mkdtempSync(join(tmpdir(), 'serenade-demo-'))
const START_MS = 600_000
const BANNER = 'are fictional'
let running

const all = async (reader, collection) =>
  (await must(reader.get(`/api/${collection}?limit=100&depth=0`))).docs
const valuesOf = (docs, field) => new Set(docs.flatMap((doc) => doc[field]))
const homePage = () => must(visitor().get('/'))
const filesIn = (folder) => {
  const path = join(DATA_DIR, 'files', folder)
  return existsSync(path) ? readdirSync(path) : []
}

beforeAll(async () => {
  const interruption = new AbortController()
  const firstStart = startShop({ DATA_DIR }, interruption.signal)
  const halfWay = waitFor('the second sample', () => filesIn('samples').length > 1, START_MS)
  await Promise.race([firstStart, halfWay])
  interruption.abort()
  await expect(firstStart).rejects.toThrow('did not start')

  running = await startShop({ DATA_DIR })
  vi.stubEnv('TEST_SHOP_DIR', DATA_DIR)
}, START_MS)

afterAll(async () => {
  vi.unstubAllEnvs()
  await running?.stop()
  rmSync(DATA_DIR, { recursive: true, force: true })
})

test('after a first start that was cut short, a visitor finds everything once', async () => {
  const [artists, samples, reviews, photos] = await Promise.all(
    ['artists', 'samples', 'reviews', 'photos'].map((collection) => all(visitor(), collection)),
  )
  expect([artists, samples, reviews, photos].map(({ length }) => length)).toEqual([10, 12, 27, 10])
  expect(valuesOf([...artists, ...samples, ...reviews, ...photos], 'fictional')).toEqual(
    new Set([true]),
  )
  expect(valuesOf(artists, 'photo').size).toBe(10)
  expect(artists.filter(({ availability }) => !availability)).toHaveLength(1)
  expect(artists.filter(({ reviewCount }) => reviewCount === 0)).toHaveLength(1)
  expect(
    valuesOf(
      artists.filter(({ availability }) => availability),
      'genres',
    ),
  ).toEqual(valuesOf(GENRES, 'key'))
  expect(valuesOf(samples, 'occasion')).toEqual(valuesOf(OCCASIONS, 'key'))
  expect(valuesOf(samples, 'mood')).toEqual(valuesOf(MOODS, 'key'))
  expect(valuesOf(reviews, 'occasion')).toEqual(
    valuesOf(
      OCCASIONS.filter(({ active }) => active !== false),
      'key',
    ),
  )
  for (const words of [BANNER, '10,000+', '5,000+', '4.9'])
    expect(await homePage()).toContain(words)
})

test('staff find reviews waiting, and the artist login has its profile', async () => {
  const reviews = await all(await admin(), 'reviews')
  expect(reviews.filter(({ status }) => status === 'waiting')).toHaveLength(3)
  const { user } = await must((await artist()).get('/api/users/me'))
  const [account] = await sql('select artist_id from users where id = $1', [user.id])
  expect(account.artist_id).toBe(shop().accounts.artist.artistId)
})

test('the customer has an order in each status, and the money behind them is there', async () => {
  const customer = await logIn(shop().accounts.customer)
  const orders = await all(customer, 'orders')
  expect(orders.map(({ status }) => status).sort()).toEqual(ORDER_STATUSES.toSorted())

  const completed = orders.find(({ status }) => status === 'completed')
  const link = await customer.get(completed.songUrl)
  const song = link.ok ? link : await customer.get(link.headers.get('location'))
  expect(song.headers.get('content-type')).toBe('audio/mpeg')
  expect(song.bytes.length).toBeGreaterThan(500_000)

  const refund = { amount: 500, reason: 'A day late' }
  await must((await admin()).post(`/api/orders/${completed.id}/refund`, refund))
  for (const { id, amountPaid, amountRefunded } of await all(customer, 'orders')) {
    expect(await payments().books(id)).toMatchObject({
      charged: amountPaid,
      refunded: amountRefunded,
    })
  }
  expect((await readOrder(customer, completed.id)).amountRefunded).toBe(500)
})

test('only staff can change the photo of an artist', async () => {
  const [{ id: photo }] = await all(visitor(), 'photos')
  const path = `/api/artists/${shop().accounts.artist.artistId}/photo`
  expect((await visitor().post(path, { photo })).status).toBe(401)
  expect((await (await artist()).post(path, { photo })).status).toBe(403)
  expect((await (await admin()).post(path, { photo: crypto.randomUUID() })).error).toBe(
    'Photo not found',
  )
})

test(
  'the owner removes what is fictional for good, and keeps what is real',
  async () => {
    const [boss, customer] = [await admin(), await logIn(shop().accounts.customer)]
    const { artistId } = shop().accounts.artist
    const order = await paidOrder(customer, { orderDetails: { artistId } })
    await must(boss.upload('/api/songs', audioFile('mp3'), { order: order.id }))
    const sample = {
      title: 'Our own',
      genre: 'pop',
      mood: 'happy',
      occasion: 'love',
      artist: artistId,
    }
    await must(boss.upload('/api/samples', audioFile('mp3'), sample))
    await must(boss.post('/api/globals/figures', { customers: 120 }))
    // Counted, because the interrupted start may have left a file that it never recorded.
    const audioFiles = () => ['samples', 'songs', 'song-mp3s'].map((name) => filesIn(name).length)
    const [samples, songs, copies] = audioFiles()

    const { code, stdout, stderr } = await runCommand(['remove-demo-content'], { DATA_DIR })
    expect(code, stderr).toBe(0)
    expect(stderr).not.toContain('DeprecationWarning')
    expect(stdout).toContain(
      'Removed 1 page, 3 posts, 9 artists, 10 photos, 12 samples, 31 reviews, and 5 orders',
    )
    expect(stdout).toMatch(/Nora Quillan .* unpublished and unavailable/)
    expect(stdout).toContain('demo logins still work')
    await waitFor('the banner to go', async () => !(await homePage()).includes(BANNER))

    await control('web/restart')
    for (const collection of ['artists', 'photos', 'reviews'])
      expect(await all(visitor(), collection)).toEqual([])
    expect(await all(visitor(), 'samples')).toMatchObject([{ title: 'Our own' }])
    expect(await all(customer, 'orders')).toMatchObject([
      { id: order.id, artist: artistId, status: 'completed' },
    ])
    expect(await sql('select from visit_counts where fictional')).toEqual([])
    expect(await sql('select order_id from checkouts')).toEqual([{ order_id: order.id }])
    expect(await must(boss.get('/api/globals/figures'))).toMatchObject({
      songs: null,
      customers: 120,
      rating: null,
    })
    expect(filesIn('photos')).toEqual([])
    expect(await homePage()).not.toContain('/song/example')
    expect((await visitor().get('/api/gifts/example')).status).toBe(404)
    expect(await sql('select from gift_photos union all select from gift_messages')).toEqual([])
    expect(audioFiles()).toEqual([samples - 12, songs - 1, copies - 1])
  },
  START_MS,
)
