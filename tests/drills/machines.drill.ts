import { globSync } from 'node:fs'
import { join } from 'node:path'
import NodeID3 from 'node-id3'
import sharp from 'sharp'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { findFreePort } from '../../cms/adapters/ports.ts'
import { knownMigrations } from '../../cms/adapters/schema-state.ts'
import { audioFile, checksum, soundChecksum } from '../support/audio-files.ts'
import { must } from '../support/client.ts'
import { runCommand } from '../support/command-line.ts'
import { photoFile, unique } from '../support/content.ts'
import { runJob, sql } from '../support/database.ts'
import { flakyProxy, refuseEachOnce } from '../support/flaky-proxy.ts'
import { addMessage, giftApi, share } from '../support/gifts.ts'
import { demoServices, emptyDatabase, liveSettings } from '../support/live-settings.ts'
import { aDeliveredOrder } from '../support/order-states.ts'
import { admin, newCustomer, visitor } from '../support/people.ts'
import { saveRecording } from '../support/recordings.ts'
import { scratchFolder } from '../support/scratch.ts'
import { shop, shopDir } from '../support/shop.ts'
import { startShop } from '../support/start-shop.ts'
import { ageDatabase, keyOf } from '../support/stored-files.ts'
import { closeBooks } from './books.ts'
import { startOrderStream } from './order-stream.ts'
import { startSeaweed } from './seaweed.ts'

// Each test starts several shops, which can outlast the limit of the API tests that it runs with.
vi.setConfig({ testTimeout: 900_000 })

afterEach(() => void vi.unstubAllEnvs())

async function startMachine(settings: Record<string, string>) {
  const PORT = `${await findFreePort()}`
  const machine = await startShop({ ...settings, PORT })
  onTestFinished(machine.stop)
  return { ...machine, url: `http://127.0.0.1:${PORT}` }
}

/** An order with each private kind of file, and an MP3 that came with tags of its own. */
async function aGift() {
  const customer = await newCustomer()
  const recordingId = await saveRecording(customer)
  const file = audioFile('mp3', { ffmpegArgs: ['-metadata', 'title=mix 7 final'] })
  const title = unique('Озеро')
  const order = await aDeliveredOrder({ customer, file, title, wishes: { recordingId } })
  await must(customer.upload('/api/gift-photos', await photoFile(), { order: order.id }))
  await addMessage(order)
  const link = giftApi(await share(order, { allowDownload: true }))
  const recordingPath = `/api/name-recordings/${recordingId}/audio`
  const recording = await customer.get(recordingPath)
  expect(recording.headers.get('content-type')).toBe('audio/mpeg')

  return async function expectServedAt(url: string) {
    const gift = url + new URL(link).pathname
    expect(checksum((await visitor().get(`${gift}/audio`)).bytes)).toBe(checksum(file.buffer))
    const photo = await sharp((await visitor().get(`${gift}/photo`)).bytes).toBuffer({
      resolveWithObject: true,
    })
    expect(photo.info).toMatchObject({ format: 'webp', width: 600, height: 900 })
    for (const part of ['photo?size=small', 'message'])
      expect((await visitor().get(`${gift}/${part}`)).bytes.length).toBeGreaterThan(200)
    expect((await customer.get(url + recordingPath)).bytes).toEqual(recording.bytes)
    expect((await visitor().get(url + recordingPath)).status).toBe(401)

    for (const download of [`${url}/api/orders/${order.id}/download`, `${gift}/download`]) {
      const { bytes } = await customer.get(download)
      expect(NodeID3.read(bytes)).toMatchObject({ title, image: { mime: 'image/jpeg' } })
      expect(soundChecksum(bytes)).toBe(soundChecksum(file.buffer))
      const resumed = await customer.get(download, { range: 'bytes=100-' })
      expect(checksum(resumed.bytes)).toBe(checksum(bytes.subarray(100)))
    }
  }
}

async function expectSetAsideAndBroughtBack(bucket, place, { id, songId, customer, file }) {
  await ageDatabase(800)
  // Nothing can be backdated in a bucket, so its listings are.
  const backdate = (body: string) =>
    body.replace(/(?<=<LastModified>)\d{4}/g, (year) => `${+year - 1}`)
  const S3_ENDPOINT = await flakyProxy(bucket.settings.S3_ENDPOINT, ({ url }) =>
    url?.includes('list-type') ? backdate : undefined,
  )
  const key = await keyOf('songs', songId)
  const places = () => Promise.all([key, `set-aside/${key}`].map(bucket.holds))
  const name = (filename: string | null) =>
    sql('update songs set filename = $1 where id = $2', [filename, songId])
  async function setAside() {
    await name(null)
    const { stdout } = await runCommand(['sweep-files'], { ...place, S3_ENDPOINT })
    await name(key.replace('songs/', ''))
    expect([stdout, await places()]).toEqual([
      expect.stringContaining('Set aside: 1\n'),
      [false, true],
    ])
  }

  await setAside()
  const download = () => customer.get(`/api/orders/${id}/download?format=original`)
  for (const { bytes } of await Promise.all([download(), download(), download()]))
    expect(checksum(bytes)).toBe(checksum(file.buffer))
  expect(await places()).toEqual([true, false])

  await setAside()
  await runJob('remove-files', { files: [{ collection: 'songs', filename: key.split('/')[1] }] })
  expect(await places()).toEqual([false, false])
  expect((await download()).error).toContain('is missing')
  expect((await runCommand(['doctor'], place)).stdout).toContain(`(${key})`)
}

test('two live shops that start together on an empty database migrate it once', async () => {
  await expect(startMachine(liveSettings())).rejects.toThrow('holds demo accounts')
  const DATABASE_URL = await emptyDatabase()
  const machines = await Promise.all([1, 2].map(() => startMachine(liveSettings({ DATABASE_URL }))))
  const applied = await sql('select name from payload_migrations order by name', [], DATABASE_URL)
  expect(applied.map(({ name }) => name)).toEqual(knownMigrations())
  expect(await sql('select 1 from users', [], DATABASE_URL)).toEqual([])
  for (const { url } of machines) {
    expect((await must(visitor().get(`${url}/api/packages`))).totalDocs).toBe(3)
    expect((await visitor().get(`${url}/demo`)).status).toBe(404)
  }
})

test('a shop moves into a bucket by a backup, and two machines then serve it as one', async () => {
  const earlier = await aDeliveredOrder({ file: audioFile('wav') })
  const gifts = [await aGift()]
  const archive = join(scratchFolder(), 'shop.tar')
  expect(await runCommand(['backup', archive], { DATA_DIR: shopDir() })).toMatchObject({ code: 0 })
  expect((await runCommand(['restore', archive, '--check'])).stdout).toMatch(
    /^The archive is whole/,
  )
  const bucket = await startSeaweed()
  // The first machine and the commands meet a 503 at the first try of every call.
  const S3_ENDPOINT = await flakyProxy(bucket.settings.S3_ENDPOINT, refuseEachOnce())
  const place = { ...bucket.settings, S3_ENDPOINT, DATA_DIR: scratchFolder() }
  expect(await runCommand(['restore', archive], place)).toMatchObject({ code: 0, stderr: '' })

  await startMachine(place)
  vi.stubEnv('TEST_SHOP_DIR', place.DATA_DIR)
  const { shopUrl } = shop()
  const second = await startMachine({ ...bucket.settings, ...demoServices(), SHOP_URL: shopUrl })
  // The restored authenticator has spent the code of the moment, if the backup is only seconds old.
  const staff = await vi.waitFor(admin, { timeout: 90_000, interval: 1000 })
  const stream = await startOrderStream()
  await stream.more(6)
  await closeBooks(stream)

  const later = await aDeliveredOrder({ file: audioFile('wav', { seconds: 3 }) })
  gifts.push(await aGift())
  const { doc: photo } = await must(staff.upload(`${second.url}/api/photos`, await photoFile()))
  const [faq] = (await must(staff.get('/api/faqs?limit=1'))).docs
  const question = unique('Do both machines agree')
  await must(staff.patch(`${second.url}/api/faqs/${faq.id}`, { question }))
  await runJob('sweep-stray-files')

  for (const url of [shopUrl, second.url]) {
    for (const { id, customer, file } of [earlier, later]) {
      const download = `${url}/api/orders/${id}/download?format=original`
      expect(checksum((await customer.get(download)).bytes)).toBe(checksum(file.buffer))
      expect((await customer.get(download, { range: 'bytes=10-19' })).bytes).toEqual(
        file.buffer.subarray(10, 20),
      )
    }
    for (const expectServedAt of gifts) await expectServedAt(url)
    for (const image of [photo, photo.sizes.small]) {
      const { bytes, headers } = await visitor().get(url + image.url)
      expect([bytes.length, headers.get('cache-control')]).toEqual([
        image.filesize,
        expect.stringContaining('immutable'),
      ])
    }
    await expect.poll(() => must(visitor().get(`${url}/faq`))).toContain(question)
  }

  const [{ filename }] = await sql('select filename from songs where id = $1', [later.songId])
  expect((await visitor().get(`/api/songs/file/${filename}`)).status).toBe(403)
  expect((await fetch(`${bucket.url}/songs/${filename}`)).status).toBe(403)
  expect([place.DATA_DIR, second.dataDir].flatMap((cwd) => globSync('files/*/*', { cwd }))).toEqual(
    [],
  )
  const photoIsHeld = () =>
    Promise.all([photo, photo.sizes.small].map((image) => bucket.holds(`photos/${image.filename}`)))
  expect(await photoIsHeld()).toEqual([true, true])
  await must(staff.delete(`/api/photos/${photo.id}`))
  expect(await photoIsHeld()).toEqual([false, false])
  expect((await visitor().get(photo.url)).ok).toBe(false)
  expect((await runCommand(['doctor'], place)).stdout).toMatch(/^ok +Storage .*private bucket/m)
  expect(await runCommand(['backup'], place)).toMatchObject({ code: 0, stderr: '' })

  await expectSetAsideAndBroughtBack(bucket, place, later)

  await bucket.stop()
  const refused = await staff.upload('/api/songs', later.file, { order: later.id })
  expect([refused.status, refused.error]).toEqual([503, expect.stringContaining('storage')])
  expect((await later.read()).song).toBe(later.songId)
})
