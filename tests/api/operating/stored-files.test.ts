import { randomUUID } from 'node:crypto'
import { existsSync, readdirSync, readlinkSync, rmSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { delimiter, join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { findPrograms } from '../../../bin/find-program.js'
import { audioFile, checksum } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { runCommand } from '../../support/command-line.ts'
import { photoFile, unique } from '../../support/content.ts'
import { runJob, sql } from '../../support/database.ts'
import { giftApi, share } from '../../support/gifts.ts'
import { mailsTo } from '../../support/inbox.ts'
import { emptyDatabase, liveSettings } from '../../support/live-settings.ts'
import { aDeliveredOrder } from '../../support/order-states.ts'
import { admin, editor, newCustomer, visitor } from '../../support/people.ts'
import { saveRecording } from '../../support/recordings.ts'
import { scratchFolder } from '../../support/scratch.ts'
import { webProcess } from '../../support/shop-processes.ts'
import { shop, shopDir } from '../../support/shop.ts'
import {
  ageDatabase,
  ageFile,
  keyOf,
  loseFiles,
  putAside,
  storedAt,
  whereIs,
} from '../../support/stored-files.ts'
import { waitFor } from '../../support/wait-for.ts'

const SUBJECTS = { 'stray-files': 'an old database', 'missing-files': 'Files are missing' }

const sweep = () => runJob('sweep-stray-files')
const command = (args: string[], more = {}) => runCommand(args, { DATA_DIR: shopDir(), ...more })
const trouble = async () => (await must((await admin()).get('/api/morning'))).files
const original = ({ id, customer }) => customer.get(`/api/orders/${id}/download?format=original`)

/** Gives a function that reads the mails of this kind which the admin has been sent since. */
async function watchMails(kind: string) {
  const [{ now }] = await sql('select now()::text')
  const { email } = shop().accounts.admin
  const queued = 'select from mails where kind = $1 and "to" = $2 and created_at > $3'
  const before = new Set((await mailsTo(email, SUBJECTS[kind])).map(({ id }) => id))
  return async () => {
    const { length } = await sql(queued, [kind, email, now])
    const arrived = await waitFor(`the ${kind} mail`, async () => {
      const fresh = (await mailsTo(email, SUBJECTS[kind])).filter(({ id }) => !before.has(id))
      return fresh.length >= length && fresh
    })
    return arrived.map(({ text }) => text.replace(/\s+/g, ' '))
  }
}

async function aPhoto(name = unique('Portrait')) {
  return (await must((await admin()).upload('/api/photos', await photoFile(), { name }))).doc
}

async function aSample(seconds = 2) {
  const fields = { title: unique('Lake'), occasion: 'wedding', genre: 'folk', mood: 'romantic' }
  const file = audioFile('mp3', { seconds })
  return (await must((await admin()).upload('/api/samples', file, fields))).doc
}

function leaveStray(hours = 5) {
  const key = `songs/${randomUUID()}.mp3`
  writeFileSync(storedAt(key), 'a later song')
  ageFile(key, hours)
  onTestFinished(() => {
    for (const path of [key, `set-aside/${key}`]) rmSync(storedAt(path), { force: true })
  })
  return key
}

describe('files that no record names', () => {
  test('a song that an older database does not know comes back with the right one', async () => {
    await ageDatabase(1)
    const order = await aDeliveredOrder()
    const key = await keyOf('songs', order.songId)
    const name = (filename: string | null) =>
      sql('update songs set filename = $1 where id = $2', [filename, order.songId])
    const download = async () =>
      expect(checksum((await original(order)).bytes)).toBe(checksum(order.file.buffer))

    for (const ask of [download, sweep]) {
      ageFile(key, 5)
      await name(null)
      await sweep()
      await name(key.replace('songs/', ''))
      expect(whereIs(key)).toBe('set aside')
      await Promise.all([ask(), ask(), ask()])
      expect(whereIs(key)).toBe('in place')
    }
    await download()
  })

  test('they go 30 days after they were set aside, however old they were', async () => {
    await ageDatabase(100)
    const key = leaveStray(60 * 24)
    await sweep()
    await sweep()
    ageFile(`set-aside/${key}`, 29 * 24)
    await sweep()
    expect(whereIs(key)).toBe('set aside')
    expect((await (await admin()).get(`/api/${key.replace('/', '/file/')}`)).status).toBe(404)
    expect(whereIs(key)).toBe('set aside')
    ageFile(`set-aside/${key}`, 31 * 24)
    await sweep()
    expect(whereIs(key)).toBe('gone')
  })

  test('when there are many, none is touched and admins are told once', async () => {
    await ageDatabase(1)
    const mails = await watchMails('stray-files')
    const keys = Array.from({ length: 21 }, () => leaveStray())
    const places = () => [...new Set(keys.map(whereIs))]
    await sweep()
    keys.push(leaveStray())
    await sweep()
    expect(places()).toEqual(['in place'])
    expect(await mails()).toEqual([expect.stringContaining('21 stored files')])
    expect(await trouble()).toMatchObject({ strays: 22 })
    expect((await command(['doctor'])).stdout).toMatch(/^FAIL +Files +22 stored files/m)

    expect((await command(['sweep-files', '--all'])).stdout).toContain('Set aside: 22')
    expect(places()).toEqual(['set aside'])
    expect(await trouble()).toBeUndefined()
  })

  test('what is erased on purpose goes at once, even if it was set aside', async () => {
    const order = await aDeliveredOrder()
    const addGiftPhoto = async () =>
      must(order.customer.upload('/api/gift-photos', await photoFile(), { order: order.id }))
    const photo = await aPhoto()
    const keys = [
      await keyOf('gift-photos', (await addGiftPhoto()).doc.id),
      `photos/${photo.filename}`,
      `photos/${photo.sizes.small.filename}`,
    ]
    keys.forEach(putAside)
    await addGiftPhoto()
    await must((await admin()).delete(`/api/photos/${photo.id}`))
    await expect.poll(() => keys.map(whereIs)).toEqual(['gone', 'gone', 'gone'])
  })
})

describe('files that are missing', () => {
  test('a download says so, and admins learn once what is gone', async () => {
    const order = await aDeliveredOrder({ file: audioFile('wav') })
    const { number } = await order.read()
    const gift = giftApi(await share(order))
    const { doc } = await must(
      order.customer.upload('/api/gift-photos', await photoFile(), { order: order.id }),
    )
    const [photo, sample] = [await aPhoto(), await aSample()]
    const [{ mp3_id }] = await sql('select mp3_id from songs where id = $1', [order.songId])
    const song = await keyOf('songs', order.songId)
    const mails = await watchMails('missing-files')
    const putBack = loseFiles([
      song,
      await keyOf('song-mp3s', mp3_id),
      await keyOf('gift-photos', doc.id),
      `samples/${sample.filename}`,
      `photos/${photo.sizes.small.filename}`,
    ])

    const download = `/api/orders/${order.id}/download`
    for (const path of [
      download,
      `${download}?format=original`,
      `${gift}/audio`,
      `${gift}/photo`,
      sample.audioUrl,
      photo.sizes.small.url,
    ]) {
      const { status, error } = await order.customer.get(path)
      expect([path, status, error]).toEqual([path, 404, expect.stringContaining('is missing')])
    }

    const named = [
      `The song of order ${number}`,
      `The gift page's photo of order ${number}`,
      `The sample “${sample.title}”`,
      `The photo “${photo.name}”`,
    ]
    const shown = async () => (await trouble())?.missing.map(({ what }) => what)
    await expect.poll(shown).toEqual(named)
    expect((await must((await editor()).get('/api/morning'))).files).toBeUndefined()
    await sweep()
    const [mail, ...more] = await mails()
    expect(more).toEqual([])
    const doctor = await command(['doctor'])
    for (const what of named) for (const text of [mail, doctor.stdout]) expect(text).toContain(what)
    expect(doctor).toMatchObject({ code: 1, stdout: expect.stringContaining(song) })
    expect(await command(['backup', scratchFolder()])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(song),
    })

    await must((await admin()).upload('/api/songs', order.file, { order: order.id }))
    expect(await shown()).toEqual(named.slice(1))
    await putBack()
    expect(await trouble()).toBeUndefined()
  })
})

test('a backup that overlaps a deletion is whole', async () => {
  const photo = await aPhoto()
  // This pg_dump waits after its work, so the photo goes between the dump and the copying of files.
  const folder = scratchFolder()
  const script = `#!/bin/sh\n"${findPrograms('pg_dump')[0]}" "$@" || exit\ncd "${folder}"\ntouch dumped\nwhile [ -e dumped -a ! -e deleted ]; do sleep 0.1; done\n`
  writeFileSync(join(folder, 'pg_dump'), script, { mode: 0o755 })
  const archive = join(folder, 'shop.tar')
  const backup = command(['backup', archive], { PATH: folder + delimiter + process.env.PATH })
  await waitFor('the dump', () => existsSync(join(folder, 'dumped')), 180_000)
  await must((await admin()).delete(`/api/photos/${photo.id}`))
  writeFileSync(join(folder, 'deleted'), '')
  expect(await backup).toMatchObject({ code: 0, stderr: '' })

  const place = { DATA_DIR: scratchFolder(), DATABASE_URL: await emptyDatabase() }
  expect(await runCommand(['restore', archive], liveSettings(place))).toMatchObject({ code: 0 })
  expect(await sql('select from photos where id = $1', [photo.id], place.DATABASE_URL)).toEqual([])
})

test.skipIf(!existsSync('/proc/self/fd'))(
  'no way of asking for a file leaves it open',
  async () => {
    const customer = await newCustomer()
    const recordingId = await saveRecording(customer)
    const file = audioFile('wav', { seconds: 90 })
    const order = await aDeliveredOrder({ customer, file, wishes: { recordingId } })
    const gift = giftApi(await share(order, { allowDownload: true }))
    const [sample, staff] = [await aSample(60), await admin()]
    const paths = [
      `${gift}/audio`,
      `${gift}/download`,
      `/api/orders/${order.id}/download?format=original`,
      `/api/${(await keyOf('name-recordings', recordingId)).replace('/', '/file/')}`,
      `/api/${(await keyOf('songs', order.songId)).replace('/', '/file/')}`,
      sample.audioUrl,
    ]
    const descriptors = `/proc/${webProcess()?.pid}/fd`
    const openFiles = () =>
      readdirSync(descriptors)
        .map((name) => {
          try {
            return readlinkSync(join(descriptors, name))
          } catch {
            return 'closed meanwhile'
          }
        })
        .filter((target) => target.startsWith(storedAt('')))

    for (const path of paths) {
      expect([path, (await staff.send('HEAD', path)).status]).toEqual([path, 200])
      expect([path, openFiles()]).toEqual([path, []])
    }
    const cookie = [...staff.cookies].map((pair) => pair.join('=')).join('; ')
    const headers = { cookie, origin: shop().shopUrl }
    for (const path of paths) {
      const status = await new Promise((resolve, reject) => {
        get(new URL(path, shop().shopUrl), { headers }, (response) =>
          response.once('data', () => resolve(response.destroy().statusCode)),
        ).on('error', reject)
      })
      expect(status).toBe(200)
    }
    const etag = (await visitor().send('HEAD', sample.audioUrl)).headers.get('etag') as string
    expect((await visitor().get(sample.audioUrl, { 'if-none-match': etag })).status).toBe(304)
    await expect.poll(openFiles).toEqual([])
  },
)
