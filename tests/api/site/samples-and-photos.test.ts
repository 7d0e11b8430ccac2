import sharp from 'sharp'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { audioFile, wavOfMegabytes } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { newArtist, photoFile, unique } from '../../support/content.ts'
import { editor, newCustomer, visitor } from '../../support/people.ts'

const FIELDS = { title: 'Kitchen Waltz', genre: 'R&B', mood: 'happy', occasion: 'Thank You' }
const disguised = (name, mimeType) => ({ name, mimeType, buffer: Buffer.from('Only some words.') })

let staff
beforeAll(async () => void (staff = await editor()))

async function upload(collection, file, fields) {
  const { doc } = await must(staff.upload(`/api/${collection}`, file, fields))
  onTestFinished(() => must(staff.delete(`/api/${collection}/${doc.id}`)))
  return doc
}

test('a lossless M4A becomes a sample that any browser can play and seek, with its waveform', async () => {
  const file = audioFile('m4a', { ffmpegArgs: ['-c:a', 'alac'] })
  const { id } = await upload('samples', { ...file, mimeType: 'application/octet-stream' }, FIELDS)
  await must(staff.patch(`/api/samples/${id}`, { title: 'Renamed', peaks: [1] }))

  const [sample] = (await must(visitor().get('/api/samples'))).docs
  expect(sample).toMatchObject({
    id,
    title: 'Renamed',
    genre: 'rnb',
    occasion: 'thank-you',
    seconds: 2,
  })
  expect(sample.peaks).toHaveLength(64)
  const part = await visitor().get(sample.audioUrl, { range: 'bytes=0-99' })
  expect([part.status, part.headers.get('content-type'), part.bytes.length]).toEqual([
    206,
    'audio/mpeg',
    100,
  ])
})

test('a sample does not give away an artist who is still a draft', async () => {
  const artist = await newArtist({ _status: 'draft', bio: unique('Unannounced') })
  const { id } = await upload('samples', audioFile('mp3'), { ...FIELDS, artist: artist.id })
  onTestFinished(() => must(staff.delete(`/api/artists/${artist.id}`)))

  expect((await must(visitor().get(`/api/samples/${id}?depth=2`))).artist).toBe(artist.id)
  const probe = await visitor().get(`/api/samples?where[artist.bio][like]=Unannounced`)
  expect(String(probe.bytes)).not.toContain(id)
})

test('an editor is told why a sample was refused, and a customer cannot add one', async () => {
  const send = async (file, changes) =>
    (await staff.upload('/api/samples', file, { ...FIELDS, ...changes })).error
  const mp3 = audioFile('mp3')
  expect(await send(disguised('song.mp3', 'audio/mpeg'))).toContain(
    'Please select a valid audio file',
  )
  expect(await send(wavOfMegabytes(10.1))).toBe('File size must be less than 10MB')
  expect(await send(mp3, { title: ' ' })).toBe('Title is required')
  expect(await send(mp3, { mood: undefined })).toBe('Mood is required')
  expect(await send(mp3, { story: 'x'.repeat(501) })).toBe('Story must be less than 500 characters')
  expect(await send(mp3, { artist: crypto.randomUUID() })).toBe('Artist not found')
  expect((await staff.post('/api/samples', FIELDS)).error).toBe('Please select an audio file')
  expect((await (await newCustomer()).upload('/api/samples', mp3, FIELDS)).status).toBe(403)
})

test('a phone photo is turned upright, resized, and stripped of what the camera noted', async () => {
  const file = await photoFile(900, 600)
  expect(file.buffer.includes('Telltale')).toBe(true)
  const photo = await upload('photos', file)
  expect(photo).toMatchObject({ name: 'Sideways 写真', width: 600, height: 900 })

  for (const [url, width] of [
    [photo.url, 600],
    [photo.sizes.small.url, 400],
    [photo.sizes.large.url, 600],
  ]) {
    const { bytes, headers } = await visitor().get(url)
    expect(await sharp(bytes).metadata()).toMatchObject({ format: 'webp', width })
    expect(bytes.includes('Telltale')).toBe(false)
    expect(headers.get('cache-control')).toContain('immutable')
  }
})

test('a file that only claims to be a photo is refused with the kinds that work', async () => {
  const whole = await photoFile()
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
  for (const buffer of [
    Buffer.from('Words'),
    svg,
    whole.buffer.subarray(0, whole.buffer.length / 2),
  ]) {
    const response = await staff.upload('/api/photos', { ...whole, buffer })
    expect(response).toMatchObject({ status: 400, error: expect.stringContaining('JPEG, PNG') })
  }
})

test('a program may change and find a sample by the words that the site shows', async () => {
  const { id } = await upload('samples', audioFile('mp3'), FIELDS)
  const { doc } = await must(
    staff.patch(`/api/samples/${id}`, { genre: 'Hip-Hop', mood: 'Upbeat' }),
  )
  expect(doc).toMatchObject({ genre: 'hiphop', mood: 'upbeat' })
  const query = 'where[and][0][genre][equals]=Hip-Hop&where[occasion][in]=Love,Thank You'
  const { docs } = await must(visitor().get(`/api/samples?${query}`))
  expect(docs.map((sample) => sample.id)).toContain(id)
  expect(new Set(docs.map(({ genre }) => genre))).toEqual(new Set(['hiphop']))
})

test('an old page that asks for a removed sample gets a 404', async () => {
  const { doc } = await must(staff.upload('/api/samples', audioFile('mp3'), FIELDS))
  expect((await visitor().get(doc.audioUrl)).status).toBe(200)
  await must(staff.delete(`/api/samples/${doc.id}`))
  expect((await visitor().get(doc.audioUrl)).status).toBe(404)
})
