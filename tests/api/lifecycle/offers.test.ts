import { beforeAll, expect, test } from 'vitest'
import { anAcceptedOrder, artistWithLogin, offeredArtist } from '../../support/artists.ts'
import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { letTimePass } from '../../support/clock.ts'
import { newArtist, unique } from '../../support/content.ts'
import { sql } from '../../support/database.ts'
import { giftApi, share } from '../../support/gifts.ts'
import { openTransaction } from '../../support/open-transaction.ts'
import { aDeliveredOrder, aPaidOrder, aPendingOrder } from '../../support/order-states.ts'
import { mailsAbout, readOrder } from '../../support/orders.ts'
import { admin, visitor } from '../../support/people.ts'
import { deliver, subjectsTo } from '../../support/promises.ts'

let staff, first, second
beforeAll(async () => {
  staff = await admin()
  ;[first, second] = await Promise.all([artistWithLogin(), artistWithLogin()])
})

const offersOf = async ({ id }) =>
  (await sql('select state from offers where order_id = $1 order by created_at', [id])).map(
    ({ state }) => state,
  )
const inStudio = (artist, { id }) => artist.get(`/api/studio/orders/${id}`)
const assign = ({ id }, { artistId }) => must(staff.post(`/api/orders/${id}/assign`, { artistId }))

test('the chosen artist sees the fee, accepts once, and so greets the customer', async () => {
  const { artistId } = first
  const unpaid = await aPendingOrder({ artistId })
  expect((await inStudio(first, unpaid)).status).toBe(404)

  const order = await aPaidOrder({ artistId, addOns: ['extra-verse'] })
  const path = `/api/orders/${order.id}`
  expect(await must(inStudio(first, order))).toMatchObject({
    stage: 'offer',
    fee: 3250,
    extras: ['Extra Verse'],
  })
  expect((await first.get(`${path}/messages`)).status).toBe(404)
  expect((await second.post(`${path}/accept`)).status).toBe(404)

  const greeting = 'Hello! 🎸'
  const responses = await Promise.all([1, 2].map(() => first.post(`${path}/accept`, { greeting })))
  expect(responses.map(({ status }) => status).sort()).toEqual([200, 409])
  expect((await order.read()).status).toBe('in_progress')
  const { messages } = await must(order.customer.get(`${path}/messages`))
  expect(messages).toMatchObject([{ author: 'artist', text: greeting }])
  expect((await order.customer.post(`${path}/cancel`)).status).toBe(409)

  await letTimePass(order.id, { hours: 25 })
  expect(await offersOf(order)).toEqual(['accepted'])
})

test('a rush offer moves on after four silent hours, and the customer is told once', async () => {
  const order = await aPaidOrder({ artistId: first.artistId, addOns: ['rush'] })
  await letTimePass(order.id, { hours: 3 })
  expect(await offersOf(order)).toEqual(['open'])
  await letTimePass(order.id, { hours: 1 })
  expect(await offersOf(order)).toEqual(['expired', 'open'])
  expect(await mailsAbout(order.id, 'artist-changed')).toBe(1)
  expect((await first.post(`/api/orders/${order.id}/accept`)).status).toBe(404)

  const next = await offeredArtist(order.id)
  expect((await must(next.get('/api/studio/profile'))).genres).toContain('pop')
  await must(next.post(`/api/orders/${order.id}/accept`))
})

test("of orders paid at once, one gets the best artist's last place, and none of another genre", async () => {
  const best = await artistWithLogin({ genres: ['latin'], queueLimit: 1 })
  await sql(
    `insert into reviews (customer_name, rating, comment, occasion, artist_id, status, approved)
      values ('A fan', 5, 'Perfect', 'other', $1, 'approved', true)`,
    [best.artistId],
  )
  const genres = ['rock', 'latin', 'latin', 'latin', 'latin']
  const orders = await Promise.all(genres.map((genre) => aPaidOrder({ genre })))
  await sql('delete from reviews where artist_id = $1', [best.artistId])

  const read = await Promise.all(orders.map((order) => readOrder(staff, order.id)))
  expect(read.filter(({ artist }) => artist === best.artistId)).toMatchObject([{ genre: 'latin' }])
  await must(best.patch('/api/studio/workload', { availability: false }))
})

test('a match that finds an artist full lets go of them before it waits for the next', async () => {
  const artists = [] as string[]
  for (const rating of [5, 4.99]) {
    const { artistId } = await artistWithLogin({ genres: ['country'], queueLimit: 1 })
    await sql(
      `insert into reviews (customer_name, rating, comment, occasion, artist_id, status, approved)
        values ('A fan', $2, 'Perfect', 'other', $1, 'approved', true)`,
      [artistId, rating],
    )
    artists.push(artistId)
  }
  const [best, next] = artists
  const queue = `hashtextextended('queue of ' || $1, 0)`
  const [one, other] = [await openTransaction(), await openTransaction()]
  await one.client.query(`select pg_advisory_xact_lock(${queue})`, [best])
  await other.client.query(`select pg_advisory_xact_lock(${queue})`, [next])

  const paying = aPaidOrder({ genre: 'country' })
  await one.waiter()
  await one.client.query('update artist_workloads set availability = false where artist_id = $1', [
    best,
  ])
  await one.client.query('commit')
  await other.waiter()
  const free = await other.client.query(`select pg_try_advisory_xact_lock(${queue}) as had`, [best])
  await other.client.query('commit')

  expect(await (await paying).read()).toMatchObject({ artist: next })
  await sql('delete from reviews where artist_id = any($1)', [artists])
  await sql('update artist_workloads set availability = false where artist_id = $1', [next])
  expect(free.rows).toEqual([{ had: true }])
})

test('admins are told when every artist has declined, or the chosen one has no login', async () => {
  const order = await aPaidOrder({ genre: 'reggae' })
  while ((await order.read()).artist) await must(staff.post(`/api/orders/${order.id}/decline`))
  expect(new Set(await offersOf(order))).toEqual(new Set(['declined']))
  expect(await mailsAbout(order.id, 'unassigned-alert')).toBeGreaterThan(0)

  const offline = await aPaidOrder({ artistId: (await newArtist()).id })
  expect(await mailsAbout(offline.id, 'no-login-alert')).toBeGreaterThan(0)
  await letTimePass(offline.id, { hours: 25 })
  expect((await must(staff.post(`/api/orders/${offline.id}/accept`))).status).toBe('in_progress')
})

test('a customer whose chosen artist was replaced can cancel free for 24 hours', async () => {
  const [soon, late] = [await anAcceptedOrder(first), await anAcceptedOrder(first)]
  for (const order of [soon, late]) {
    await must(first.post(`/api/orders/${order.id}/decline`, { reason: 'Lost my voice' }))
    await assign(order, second)
    await must(second.post(`/api/orders/${order.id}/accept`))
  }
  const seen = await soon.customer.get(`/api/my-orders/${soon.id}`)
  expect(seen.body.artistName).toBe(second.name)
  expect(seen.bytes.includes('Lost my voice')).toBe(false)

  await letTimePass(soon.id, { hours: 23 })
  expect(await must(soon.customer.post(`/api/orders/${soon.id}/cancel`))).toMatchObject({
    status: 'cancelled',
    amountRefunded: 4999,
  })
  expect((await inStudio(second, soon)).status).toBe(404)

  await letTimePass(late.id, { hours: 25 })
  expect((await late.customer.post(`/api/orders/${late.id}/cancel`)).status).toBe(409)

  const byShop = await aPaidOrder({ artistId: first.artistId, customer: late.customer })
  await assign(byShop, { artistId: 'nobody' })
  await letTimePass(byShop.id, { hours: 25 })
  await must(staff.post(`/api/orders/${byShop.id}/start`))
  await must(byShop.customer.post(`/api/orders/${byShop.id}/cancel`))
})

test('the next artist starts afresh: nothing read, no words that were taken out, no instrumental', async () => {
  const order = await anAcceptedOrder(first, { addOns: ['instrumental'] })
  const path = `/api/orders/${order.id}`
  await must(order.customer.post(`${path}/messages`, { text: 'No drums' }))
  await must(first.post(`${path}/messages`, { text: 'Agreed' }))
  await must(order.customer.post(`${path}/brief`, { recipientName: 'Mum', story: 'Less private' }))
  const instrumental = { order: order.id, kind: 'instrumental' }
  await must(staff.upload('/api/songs', audioFile('mp3'), instrumental))

  await assign(order, second)
  await must(second.post(`${path}/accept`))
  expect((await must(inStudio(second, order))).unread).toBe(3)
  expect((await must(second.get(`${path}/brief`))).corrections).toEqual([])
  await deliver(order.id)
  expect(await must(order.customer.get(`/api/my-orders/${order.id}`))).toMatchObject({
    files: [{ kind: 'song' }],
    stillOwed: ['Instrumental Version'],
  })
})

test('credit, review and thanks go to who made the song, though its revision is offered to another', async () => {
  const order = await aDeliveredOrder({ artistId: first.artistId })
  const { id, customer } = order
  await must(customer.post(`/api/orders/${id}/revisions`, { text: 'Slower' }))
  await assign(order, second)

  for (const keepsake of ['certificate', 'lyric-sheet'])
    expect((await must(customer.get(`/api/orders/${id}/${keepsake}`))).artistName).toBe(first.name)
  await must(visitor().post(`${giftApi(await share(order))}/thanks`, { text: 'I cried' }))
  expect(await subjectsTo(first.email, id, 'gift-thanks')).toHaveLength(1)
  expect(await subjectsTo(second.email, id, 'gift-thanks')).toEqual([])
  const review = { order: id, rating: 2, comment: 'Too fast', customerName: 'Sam' }
  const { doc } = await must(customer.post('/api/reviews', review))
  expect(doc.artist).toBe(first.artistId)
  await must(staff.delete(`/api/reviews/${doc.id}`))

  await deliver(id)
  expect((await must(customer.get(`/api/orders/${id}/certificate`))).artistName).toBe(second.name)
})

test('an artist learns nothing of the customer or the price, and loses an order that leaves them', async () => {
  const order = await anAcceptedOrder(first, { addOns: ['lyrics-print'] })
  const { doc } = await must(first.upload('/api/songs', audioFile('mp3'), { order: order.id }))
  const own = [
    `/api/studio/orders/${order.id}`,
    `/api/orders/${order.id}/messages`,
    `/api/songs/${doc.id}/download`,
  ]
  const { shippingAddress } = await order.read()
  const secrets = [order.customer.email, order.customer.id, shippingAddress.line1, 'amountPaid']
  for (const path of [...own, '/api/studio']) {
    const { ok, bytes } = await first.get(`${path}?depth=5`)
    expect([path, ok, secrets.filter((secret) => bytes.includes(secret))]).toEqual([path, true, []])
  }
  for (const path of [`orders/${order.id}`, `my-orders/${order.id}`, `songs/${doc.id}`])
    expect((await first.get(`/api/${path}`)).ok, path).toBe(false)
  for (const path of own) expect((await second.get(path)).status, path).toBe(404)

  await assign(order, second)
  for (const path of own) expect((await first.get(path)).status, path).toBe(404)
  expect((await first.get('/api/studio')).bytes.includes(order.id)).toBe(false)
  expect((await first.upload('/api/songs', audioFile('mp3'), { order: order.id })).status).toBe(404)
  expect((await staff.post(`/api/songs/${doc.id}/release`)).status).toBe(409)
})

test("an artist's availability counts at once, and their profile edits wait for staff", async () => {
  const artist = await artistWithLogin()
  const onSite = async () => must(first.get(`/api/artists/${artist.artistId}`))
  const name = unique('Zoë')
  const proposal = {
    name,
    bio: 'New words',
    genres: ['folk'],
    specialties: [],
    _status: 'published',
  }
  expect(await must(artist.post('/api/studio/profile', proposal))).toMatchObject({ pending: true })
  expect((await artist.patch('/api/studio/workload', { queueLimit: 0 })).status).toBe(400)
  await must(artist.patch('/api/studio/workload', { availability: false }))
  expect(await onSite()).toMatchObject({ name: artist.name, availability: false })

  await must(staff.patch(`/api/artists/${artist.artistId}`, { _status: 'published' }))
  expect(await onSite()).toMatchObject({ name, bio: 'New words' })
})

test('admins are told of the work that an artist leaves behind with their account', async () => {
  const artist = await artistWithLogin()
  const { id } = await anAcceptedOrder(artist)
  await must(artist.post('/api/users/delete-account', { currentPassword: artist.password }))
  expect(await subjectsTo(staff.email, id, 'login-gone-alert')).toHaveLength(1)
})
