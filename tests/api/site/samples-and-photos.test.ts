import sharp from 'sharp'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { audioFile, wavOfMegabytes } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { newArtist, pageAt, photoFile, published, unique } from '../../support/content.ts'
import { sql } from '../../support/database.ts'
import { videoFile } from '../../support/pages.ts'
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

test('a sample is public only while its artist is', async () => {
  const artist = await newArtist({ _status: 'draft', bio: unique('Unannounced') })
  onTestFinished(() => must(staff.delete(`/api/artists/${artist.id}`)))
  const fields = { ...FIELDS, title: unique('Waltz'), artist: artist.id }
  const { id, audioUrl } = await upload('samples', audioFile('mp3'), fields)

  expect((await visitor().get(`/api/samples/${id}?depth=2`)).status).toBe(404)
  expect((await visitor().get(audioUrl)).status).toBe(404)
  expect((await staff.get(audioUrl)).status).toBe(200)
  const probe = await visitor().get(`/api/samples?where[artist.bio][like]=Unannounced`)
  expect(String(probe.bytes)).not.toContain(id)
  await published()
  expect(await pageAt('/samples')).not.toContain(fields.title)

  await must(staff.patch(`/api/artists/${artist.id}`, { _status: 'published' }))
  expect((await visitor().get(audioUrl)).status).toBe(200)
  await published()
  expect(await pageAt('/samples')).toContain(fields.title)
})

test('with no song chosen for the first screen, a new sample does not take it over', async () => {
  const home = '/api/globals/home-page'
  const { featuredSample } = await must(staff.get(`${home}?depth=0`))
  onTestFinished(() => must(staff.post(home, { featuredSample, _status: 'published' })))
  await must(staff.post(home, { featuredSample: null, _status: 'published' }))
  // Other tests leave customers' songs whose clocks have been turned back.
  const query = 'sort=createdAt&where[occasion][not_equals]=memorial&where[fictional][equals]=true'
  const [oldest] = (await must(visitor().get(`/api/samples?${query}`))).docs

  await upload('samples', audioFile('mp3'), FIELDS)
  const memorial = await upload('samples', audioFile('mp3'), { ...FIELDS, occasion: 'memorial' })
  await sql(`update samples set created_at = '2020-01-01' where id = $1`, [memorial.id])
  await must(staff.patch(`/api/samples/${memorial.id}`, { title: 'Older than all' }))
  await published()
  expect(/\/api\/samples\/file\/[\w.-]+/.exec(await pageAt('/'))?.[0]).toBe(oldest.audioUrl)
})

test('the file of a sample or a photo can be replaced, and a refused one costs nothing', async () => {
  const sample = await upload('samples', audioFile('mp3'), FIELDS)
  const photo = await upload('photos', await photoFile(900, 600), { alt: 'At the piano' })
  const replace = (path, file, fields = {}) => staff.upload(`/api/${path}`, file, fields, 'PATCH')
  const status = async (url) => (await visitor().get(url)).status

  const longer = audioFile('wav', { seconds: 4 })
  expect((await replace(`samples/${sample.id}`, disguised('a.mp3', 'audio/mpeg'))).status).toBe(400)
  expect((await replace(`samples/${sample.id}`, longer, { title: ' ' })).status).toBe(400)
  expect(await status(sample.audioUrl)).toBe(200)

  const song = (await must(replace(`samples/${sample.id}`, longer, { title: 'Again' }))).doc
  expect(song).toMatchObject({ id: sample.id, title: 'Again', seconds: 4, mimeType: 'audio/mpeg' })
  const picture = (await must(replace(`photos/${photo.id}`, await photoFile(500, 700)))).doc
  expect(picture).toMatchObject({ id: photo.id, alt: 'At the piano', width: 700 })

  for (const [old, now] of [
    [sample.audioUrl, song.audioUrl],
    [photo.url, picture.url],
    [photo.sizes.small.url, picture.sizes.small.url],
  ]) {
    expect(await status(now)).toBe(200)
    await expect.poll(() => status(old)).toBe(404)
  }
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

test('the file of a video can be replaced too, and it keeps its picture', async () => {
  const old = await upload('videos', videoFile(), {})
  const path = `/api/videos/${old.id}`
  const { doc } = await must(staff.upload(path, videoFile(), {}, 'PATCH'))
  const status = async ({ filename }) =>
    (await visitor().get(`/api/videos/file/${filename}`)).status
  expect(doc.poster).toBe(old.poster)
  expect(await status(doc)).toBe(200)
  await expect.poll(() => status(old)).toBe(404)

  await must(staff.patch(path, { poster: null }))
  await must(staff.delete(`/api/photos/${old.poster}`))
})
