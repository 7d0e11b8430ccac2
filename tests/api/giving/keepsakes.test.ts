import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { audioFile, checksum, soundChecksum } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { photoFile } from '../../support/content.ts'
import { sql } from '../../support/database.ts'
import { giftApi, share } from '../../support/gifts.ts'
import { aDeliveredOrder, aPaidOrder } from '../../support/order-states.ts'
import { admin, newEmail, visitor } from '../../support/people.ts'
import { shopDir } from '../../support/shop.ts'
import { waitFor } from '../../support/wait-for.ts'

function probe(input: Buffer) {
  const args = [
    '-v',
    'error',
    '-show_format',
    '-show_streams',
    '-count_packets',
    '-of',
    'json',
    '-',
  ]
  return JSON.parse(execFileSync('ffprobe', args, { input }).toString())
}

test('a download carries title, artist, sleeve and lyrics in any script, and so does the certificate', async () => {
  const { id, customer, read } = await aPaidOrder({ recipientName: 'ليلى' })
  const file = audioFile('mp3', { ffmpegArgs: ['-metadata', 'title=mix 7 final'] })
  const words = { title: 'Озеро 湖 🎶', lyrics: 'שלום\nनमस्ते' }
  const boss = await admin()
  const refused = await boss.upload('/api/songs', file, { order: id, aiUse: 'maybe' })
  expect(refused.error).toContain('use of AI')
  await must(boss.upload('/api/songs', file, { order: id, ...words, aiUse: 'assisted' }))

  const certificate = await must(customer.get(`/api/orders/${id}/certificate`))
  const { number, terms } = await read()
  expect(certificate).toMatchObject({
    number,
    title: words.title,
    aiUse: 'assisted',
    rights: terms.rights,
  })
  await sql(`update orders set terms = terms || '{"rights":"commercial"}' where id = $1`, [id])
  expect((await must(customer.get(`/api/orders/${id}/certificate`))).rights).toBe('commercial')

  const download = `/api/orders/${id}/download`
  const { bytes } = await customer.get(download)
  const { format, streams } = probe(bytes)
  expect(format.tags).toMatchObject({
    title: words.title,
    artist: certificate.artistName ?? 'Serenade',
    album: 'A song for ليلى',
    'lyrics-und': words.lyrics,
  })
  expect(streams[1]).toMatchObject({ codec_name: 'mjpeg', width: 800, height: 800 })
  expect(bytes.includes('mix 7 final')).toBe(false)
  expect(soundChecksum(bytes)).toBe(soundChecksum(file.buffer))
  const original = await customer.get(`${download}?format=original`)
  expect(checksum(original.bytes)).toBe(checksum(file.buffer))

  // Inside the tags, across their end, and inside the sound.
  const parts = await Promise.all(
    ['0-99', `100-${bytes.length - 501}`, '-500'].map((range) =>
      customer.get(download, { range: `bytes=${range}` }),
    ),
  )
  expect(parts.map(({ status }) => status)).toEqual([206, 206, 206])
  expect(checksum(Buffer.concat(parts.map((part) => part.bytes)))).toBe(checksum(bytes))
})

test('a song is a sample only while its customer allows it', async () => {
  const { id, customer } = await aDeliveredOrder({ title: 'The Lake', story: 'Ours alone' })
  const boss = await admin()
  const consent = (person, given) =>
    person.post(`/api/orders/${id}/sample-consent`, { consent: given })
  const makeSample = () => boss.post(`/api/orders/${id}/sample`, { mood: 'happy' })
  const actions = async () =>
    (await must(boss.get(`/api/orders/${id}/ticket`))).actions.map(({ label }) => label)

  expect((await consent(boss, true)).status).toBe(403)
  expect((await makeSample()).status).toBe(409)
  expect(await actions()).not.toContain('Add to the sample library')
  await must(consent(customer, true))
  expect(await actions()).toContain('Add to the sample library')
  const both = await Promise.all([makeSample(), makeSample()])
  expect(both.map(({ status }) => status).sort()).toEqual([200, 409])

  const address = `/api/samples/${both.find(({ ok }) => ok)?.body.doc.id}`
  const sample = await must(visitor().get(address))
  expect(sample).toMatchObject({ title: 'The Lake', story: null })
  expect(JSON.stringify(sample)).not.toContain(id)
  expect((await visitor().get(sample.audioUrl)).status).toBe(200)

  await must(consent(customer, false))
  expect((await visitor().get(address)).status).toBe(404)
  expect((await visitor().get(sample.audioUrl)).status).toBe(404)

  const inLibrary = async () =>
    (await sql('select 1 from samples where order_id = $1', [id])).length
  await must(consent(customer, true))
  await must(makeSample())
  await must(boss.upload('/api/songs', audioFile('mp3'), { order: id }))
  expect(await inLibrary(), 'after its wrong file was replaced').toBe(0)
  await must(makeSample())
  await must(boss.post(`/api/orders/${id}/refund`, { reason: 'Unhappy' }))
  expect(await inLibrary(), 'after a full refund').toBe(0)
})

test('a gift is in the export of an account, and goes with its deletion', async () => {
  const order = await aDeliveredOrder()
  const { id, customer } = order
  const url = await share(order, { dedication: 'For the lake' })
  const email = newEmail()
  await must(customer.upload('/api/gift-photos', await photoFile(), { order: id }))
  await must(customer.post(`/api/orders/${id}/share/mail`, { name: 'Rose', email }))
  await must(visitor().post(`${giftApi(url)}/thanks`, { text: 'I cried' }))
  await must(customer.post(`/api/orders/${id}/sample-consent`, { consent: true }))
  await must((await admin()).post(`/api/orders/${id}/sample`, { mood: 'happy' }))
  const [{ filename }] = await sql('select filename from gift_photos where order_id = $1', [id])
  const photoIsKept = () => existsSync(join(shopDir(), 'files/gift-photos', filename))
  expect(photoIsKept()).toBe(true)
  expect((await must(customer.get('/api/users/export'))).gifts).toMatchObject([
    { link: url, dedication: 'For the lake', mail_address: email, thanks: 'I cried' },
  ])

  await must(customer.post('/api/users/delete-account', { currentPassword: customer.password }))
  expect((await visitor().get(giftApi(url))).status).toBe(404)
  for (const table of ['gifts', 'gift_photos', 'samples']) {
    expect(await sql(`select 1 from ${table} where order_id = $1`, [id]), table).toEqual([])
  }
  expect(await sql('select 1 from mails where "to" = $1', [email])).toEqual([])
  await waitFor('the photo to be removed', async () => !photoIsKept())
})
