import { afterAll, beforeAll, expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { newArtist, photoFile, unique } from '../../support/content.ts'
import { orderRequest, paidOrder } from '../../support/orders.ts'
import { admin, editor, newCustomer, visitor } from '../../support/people.ts'

let staff
const made = []
beforeAll(async () => void (staff = await editor()))
afterAll(() => staff.delete(`/api/artists?where[id][in]=${made.join()}`))

async function add(fields) {
  const artist = await newArtist(fields)
  made.push(artist.id)
  return { artist, path: `/api/artists/${artist.id}` }
}

test('an artist whom staff simply create is public, available and new', async () => {
  const photo = (await must(staff.upload('/api/photos', await photoFile()))).doc
  const { path } = await add({
    name: '  Zoë 🎸 李 ',
    photo: photo.id,
    genres: ['R&B', ' Pop', 'pop'],
    specialties: [' First dances ', ''],
    rating: 5,
    fictional: true,
  })
  const seen = await must(visitor().get(path))
  expect(seen).toMatchObject({
    name: 'Zoë 🎸 李',
    photoUrl: photo.url,
    genres: ['rnb', 'pop'],
    specialties: ['First dances'],
    availability: true,
    rating: null,
    fictional: false,
  })
  expect(seen).not.toHaveProperty('queueLimit')
})

test('a visitor cannot reach a draft by any route', async () => {
  const secret = unique('Unannounced')
  const { path } = await add()
  await must(staff.patch(`${path}?draft=true`, { bio: secret }))
  const hidden = await add({ _status: 'draft', bio: secret })

  for (const route of [path, hidden.path, '/api/artists', '/api/artists/versions']) {
    for (const query of ['?sort=-updatedAt', '?sort=-updatedAt&draft=true']) {
      expect(String((await visitor().get(route + query)).bytes)).not.toContain(secret)
    }
  }
  expect((await must(staff.get(`${path}?draft=true`))).bio).toBe(secret)
})

test('changing availability neither publishes a pending draft nor unpublishes the artist', async () => {
  const { artist, path } = await add()
  await must(staff.patch(`${path}?draft=true`, { bio: 'Not ready' }))

  await must(staff.patch(path, { availability: false }))
  expect(await must(visitor().get(path))).toMatchObject({ bio: artist.bio, availability: false })
  await must(staff.patch(`${path}/workload`, { availability: true }))
  expect(await must(visitor().get(path))).toMatchObject({ bio: artist.bio, availability: true })
  expect((await must(staff.get(`${path}?draft=true`))).bio).toBe('Not ready')
})

test('an editor can go back to an earlier version of a profile', async () => {
  const { artist, path } = await add()
  await must(staff.patch(path, { bio: 'A regrettable rewrite', availability: false }))
  const query = `where[parent][equals]=${artist.id}&sort=createdAt`
  const [original] = (await must(staff.get(`/api/artists/versions?${query}`))).docs
  await must(staff.post(`/api/artists/versions/${original.id}`))
  expect((await must(visitor().get(path))).bio).toBe('A regrettable rewrite')
  await must(staff.patch(path, { _status: 'published' }))
  expect(await must(visitor().get(path))).toMatchObject({ bio: artist.bio, availability: false })
})

test('an artist with a full queue takes no order, and cannot be deleted while orders refer to them', async () => {
  const { artist, path } = await add({ queueLimit: 1 })
  const customer = await newCustomer()
  const choice = { orderDetails: { artistId: artist.id } }
  const { id: orderId } = await paidOrder(customer, choice)

  expect((await must(visitor().get(path))).availability).toBe(false)
  const refused = await (await newCustomer()).post('/api/create-checkout', orderRequest(choice))
  expect(refused.body.errors[0].code).toBe('artist_unavailable')
  expect(await staff.delete(path)).toMatchObject({
    status: 409,
    error: expect.stringContaining('unavailable'),
  })

  await must(staff.patch(path, { bio: 'Edited while the queue was full' }))
  await must((await admin()).post(`/api/orders/${orderId}/cancel`, { reason: 'Plans changed' }))
  expect((await must(visitor().get(path))).availability).toBe(true)
})

test.each([
  [{ name: '   ' }, 'Name is required'],
  [{ name: 'x'.repeat(101) }, 'Name must be less than 100 characters'],
  [{ genres: ['polka'] }, 'Genres'],
  [{ specialties: ['x'.repeat(41)] }, 'each up to 40 characters'],
  [{ queueLimit: 0 }, 'queue limit must be a whole number'],
  [{ availability: 'no' }, 'true or false'],
])('an editor who sends %j is told what is wrong', async (fields, message) => {
  const response = await staff.post('/api/artists', { name: 'Fine', ...fields })
  expect(response.status).toBe(400)
  expect(String(response.bytes)).toContain(message)
})

test('a customer changes neither a profile nor its availability', async () => {
  const { path } = await add()
  const customer = await newCustomer()
  expect((await customer.patch(path, { availability: false })).status).toBe(403)
  expect((await customer.patch(`${path}/workload`, { availability: false })).status).toBe(403)
  expect((await customer.post('/api/artists', { name: 'Me' })).status).toBe(403)
  expect((await must(visitor().get(path))).availability).toBe(true)
})

test('a program lists the available artists of a genre by rating, page by page', async () => {
  const { artist: away } = await add({ genres: ['R&B'], availability: false })
  const { artist: hidden } = await add({ _status: 'draft' })
  const list = (query) => must(visitor().get(`/api/artists?depth=0&${query}`))
  const ids = ({ docs }) => docs.map(({ id }) => id)

  const unavailable = 'where[availability][equals]=false'
  expect(ids(await list(`${unavailable}&where[genres][in]=R%26B,Pop&limit=100`))).toContain(away.id)
  expect((await visitor().get('/api/artists?where[availability][like]=x')).status).toBe(400)

  const query = 'where[availability][equals]=true&sort=-rating'
  const all = await list(`${query}&limit=100`)
  // Other files leave artists behind, and the unrated rank among the rated.
  for (let page = 2; page <= all.totalPages; page++)
    all.docs.push(...(await list(`${query}&limit=100&page=${page}`)).docs)
  expect(ids(all)).not.toContain(away.id)
  expect(ids(all)).not.toContain(hidden.id)
  const ratings = all.docs.flatMap(({ rating }) => rating ?? [])
  expect(new Set(ratings).size).toBeGreaterThan(1)
  expect(ratings).toEqual(ratings.toSorted((one, other) => other - one))

  const second = await list(`${query}&limit=3&page=2`)
  expect(ids(second)).toEqual(ids(all).slice(3, 6))
  expect(second).toMatchObject({ totalDocs: all.totalDocs, page: 2, prevPage: 1, nextPage: 3 })
  expect((await list(`${query}&page=999`)).docs).toEqual([])
})
