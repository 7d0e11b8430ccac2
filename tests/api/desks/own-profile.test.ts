import { expect, test } from 'vitest'
import { artistWithLogin } from '../../support/artists.ts'
import { audioFile, wavOfMegabytes } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { photoFile, unique } from '../../support/content.ts'
import { sql } from '../../support/database.ts'
import { waitForMail } from '../../support/inbox.ts'
import { admin, editor, visitor } from '../../support/people.ts'

const [owner, staff] = [await admin(), await editor()]
const mp3 = audioFile('mp3')
const TAGS = { genre: 'folk', mood: 'romantic', occasion: 'wedding' }

const profileOf = (artist) => must(artist.get('/api/studio/profile'))
const publish = ({ artistId }, changes = {}) =>
  staff.patch(`/api/artists/${artistId}`, { ...changes, _status: 'published' })
const draftOf = ({ artistId }) => must(staff.get(`/api/artists/${artistId}?draft=true&depth=0`))

async function addSample(artist, file = mp3, title = unique('Søng 🎵')) {
  const { doc } = await must(artist.upload('/api/studio/samples', file, { ...TAGS, title }))
  return (await profileOf(artist)).samples.find(({ id }) => id === doc.id)
}

async function addPhoto(artist) {
  const { doc } = await must(artist.upload('/api/studio/photo', await photoFile()))
  return must(staff.get(`/api/photos/${doc.id}`))
}

const addressesOf = (photo, sample) => [
  `/api/photos/${photo.id}`,
  photo.url,
  photo.sizes.thumbnail.url,
  `/api/samples/${sample.id}`,
  sample.track.url,
]

const statuses = (person, paths: string[]) =>
  Promise.all(paths.map(async (path) => (await person.get(path)).status))

async function waitingCount() {
  const { tallies } = await must(staff.get('/api/morning'))
  return tallies.find(({ key }) => key === 'profiles').count
}

async function toldOf({ name }) {
  const text = 'select 1 from mails where kind = $1 and "to" = $2 and subject like $3'
  return (await sql(text, ['profile-proposal', owner.email, `${name}%`])).length
}

test('a newcomer saves step by step and sends once, and one publishing puts it all on the site', async () => {
  const artist = await artistWithLogin({ bio: '', _status: 'draft' })
  expect((await artist.post('/api/studio/profile/send')).error).toBe(
    'Please write a bio and choose at least one genre before you send your profile.',
  )
  const words = { bio: 'Шалом 🎸 <b>', genres: ['reggae'], languages: [' Welsh', 'EN', 'cy'] }
  await must(artist.patch('/api/studio/profile', words))
  await must(artist.patch('/api/studio/workload', { availability: false }))
  const addresses = addressesOf(await addPhoto(artist), await addSample(artist, wavOfMegabytes(11)))
  expect(await profileOf(artist)).toMatchObject({
    onSite: false,
    review: 'unsent',
    languages: ['cy', 'en'],
  })
  expect(await toldOf(artist)).toBe(0)

  await Promise.all([1, 2].map(() => must(artist.post('/api/studio/profile/send'))))
  expect(await toldOf(artist)).toBe(1)
  expect(await waitingCount()).toBeGreaterThan(0)
  expect(await statuses(visitor(), addresses)).toEqual([404, 404, 404, 404, 404])

  await must(publish(artist))
  expect(await statuses(visitor(), addresses)).toEqual([200, 200, 200, 200, 200])
  const shown = await must(visitor().get(`/api/artists/${artist.artistId}`))
  expect(shown).toMatchObject({ bio: words.bio, languages: ['cy', 'en'], photoUrl: addresses[1] })
  expect(await profileOf(artist)).toMatchObject({ onSite: true, review: 'none', pending: false })
  await waitForMail(artist.email, 'Your profile is live')
})

test("a published artist's new files open only to them and staff until they are published", async () => {
  const [artist, other] = await Promise.all([artistWithLogin(), artistWithLogin()])
  const replaced = await addPhoto(artist)
  const [photo, sample] = [await addPhoto(artist), await addSample(artist)]
  expect((await staff.get(`/api/photos/${replaced.id}`)).status).toBe(404)
  for (const outsider of [visitor(), other]) {
    expect(await statuses(outsider, addressesOf(photo, sample))).toEqual([404, 404, 404, 404, 404])
    const lists = [
      `/api/artists/${artist.artistId}?draft=true`,
      '/api/photos?sort=-createdAt',
      '/api/samples',
      `/api/artist-choices?include=${artist.artistId}`,
    ]
    for (const path of lists)
      expect(String((await outsider.get(path)).bytes)).not.toMatch(
        new RegExp(`${photo.id}|${sample.title}`),
      )
  }
  for (const insider of [artist, staff]) {
    for (const path of [photo.url, sample.track.url]) {
      const { status, headers } = await insider.get(path)
      expect([status, headers.get('cache-control')]).toEqual([200, 'private, no-store'])
    }
  }
  expect((await other.delete(`/api/studio/samples/${sample.id}`)).status).toBe(404)

  await must(artist.post('/api/users/delete-account', { currentPassword: artist.password }))
  expect(await statuses(staff, [`/api/photos/${photo.id}`, `/api/samples/${sample.id}`])).toEqual([
    404, 404,
  ])
})

test('staff publish only what they have seen, and can leave out a sample or ask for changes', async () => {
  const artist = await artistWithLogin()
  const kept = await addSample(artist)
  await must(artist.post('/api/studio/profile/send'))
  const { request: opened } = await draftOf(artist)
  const unwanted = await addSample(artist)
  expect((await publish(artist, { request: opened })).error).toContain('since you opened it')

  const note = 'Please add a photo.'
  await must(staff.post(`/api/artists/${artist.artistId}/send-back`, { note }))
  expect((await staff.post(`/api/artists/${artist.artistId}/send-back`, { note })).status).toBe(409)
  expect(await profileOf(artist)).toMatchObject({ review: 'returned', note })
  await waitForMail(artist.email, 'A note on your profile', { containing: note })

  await must(artist.post('/api/studio/profile/send'))
  const { request } = await draftOf(artist)
  await must(publish(artist, { request: { ...request, add: [kept.id] } }))
  expect((await profileOf(artist)).samples).toMatchObject([{ id: kept.id, state: 'public' }])
  await waitForMail(artist.email, 'Your changes are live', { containing: 'We left out' })
  expect((await staff.get(`/api/samples/${unwanted.id}`)).status).toBe(404)

  const path = `/api/studio/samples/${kept.id}`
  await must(artist.delete(path))
  expect((await must(artist.post(`${path}/keep`))).samples[0].state).toBe('public')
  expect((await must(artist.delete(path))).samples[0].state).toBe('leaving')
  expect((await visitor().get(kept.track.url)).status).toBe(200)
  await must(publish(artist))
  expect((await profileOf(artist)).samples).toEqual([])
})

test('a wrong file, a repeated title, a sixth waiting sample and an unknown language are refused', async () => {
  const artist = await artistWithLogin()
  const send = (file, title) => artist.upload('/api/studio/samples', file, { ...TAGS, title })
  expect((await artist.upload('/api/studio/photo', mp3)).error).toContain('JPEG, PNG')
  expect((await send(await photoFile(), 'A picture')).error).toContain('valid audio file')
  await must(send(mp3, 'One'))
  expect((await send(mp3, ' One ')).error).toContain('already have a sample with this title')
  const more = await Promise.all(['2', '3', '4', '5', '6'].map((title) => send(mp3, title)))
  expect(more.map(({ status }) => status).sort()).toEqual([201, 201, 201, 201, 409])
  expect((await artist.patch('/api/studio/profile', { languages: ['Elvish'] })).error).toBe(
    'Please choose a language from the list',
  )
})
