import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { artistWithLogin } from '../../support/artists.ts'
import { catalogue, keysOf, newRow, PACKAGE } from '../../support/catalogue.ts'
import { must } from '../../support/client.ts'
import { pageAt, published, unique } from '../../support/content.ts'
import { giftApi, share } from '../../support/gifts.ts'
import { mailsTo, waitForMail } from '../../support/inbox.ts'
import { aDeliveredOrder, aPaidOrder } from '../../support/order-states.ts'
import { orderRequest } from '../../support/orders.ts'
import { admin, editor, newCustomer, visitor } from '../../support/people.ts'

const fieldProblem = ({ body }) => body.errors[0].data.errors[0].message

let owner, staff
beforeAll(async () => {
  owner = await admin()
  staff = await editor()
})

test("a shop sells the spec's occasions, genres and packages under their fixed keys", async () => {
  const { occasions, genres, packages, currency } = await catalogue()
  expect(keysOf(occasions).join()).toBe('wedding,birthday,anniversary,memorial,graduation,other')
  expect(genres).toHaveLength(13)
  expect(genres).toContainEqual(expect.objectContaining({ key: 'rnb', name: 'R&B' }))
  expect(keysOf(packages)).toEqual(['basic', 'premium', 'deluxe'])
  expect(keysOf(occasions.filter(({ quiet }) => quiet))).toEqual(['memorial'])
  expect(currency).toBe('usd')
})

test('a name alone puts an occasion and a genre in the builder, filters, tiles and sitemap', async () => {
  const occasion = await newRow('occasions', { name: unique('Retirement') })
  const genre = await newRow('genres', { name: unique('Jazz') })
  expect(occasion.key).toBe(occasion.name.toLowerCase().replace(' ', '-'))
  const { occasions, genres } = await catalogue()
  expect(keysOf(occasions).slice(-2)).toEqual([occasion.key, 'other'])
  expect(keysOf(genres).slice(-2)).toEqual([genre.key, 'other'])

  await published()
  const address = `/${occasion.key}-songs`
  expect(await pageAt(address)).toContain(`${occasion.name} songs, written from your story`)
  for (const path of ['/', '/sitemap.xml']) expect(await pageAt(path), path).toContain(address)
  for (const path of ['/create', '/samples', '/reviews'])
    expect(await pageAt(path), path).toContain(occasion.name)
  for (const path of ['/create', '/samples', '/artists'])
    expect(await pageAt(path), path).toContain(genre.name)

  await must(staff.patch(occasion.path, { active: false }))
  await published()
  const { status, headers } = await visitor().get(`${address}?utm_source=flyer`)
  expect([status, headers.get('location')]).toEqual([301, '/?utm_source=flyer'])
  expect(await pageAt('/create')).not.toContain(occasion.name)
})

test('an order keeps the names that it was sold under, and is found by its keys', async () => {
  const [occasion, genre, mood] = [
    await newRow('occasions'),
    await newRow('genres'),
    await newRow('moods'),
  ]
  const pack = await newRow('packages', PACKAGE)
  const artist = await artistWithLogin({ genres: [genre.key] })
  const choices = { package: pack.key, occasion: occasion.key, genre: genre.key }
  const order = await aPaidOrder({ ...choices, wishes: { mood: mood.key } })
  const offer = await waitForMail(artist.email, '', { containing: genre.name })
  expect(offer.text.toLowerCase()).toContain(occasion.name.toLowerCase())

  for (const { path, key } of [occasion, genre, mood, pack]) {
    const change = { name: unique('Renamed'), key: 'another-key', active: false }
    expect((await must(owner.patch(path, change))).doc.key).toBe(key)
    expect((await owner.delete(path)).error).toContain('Untick "On sale"')
  }

  expect(await order.read()).toMatchObject({ ...choices, status: 'paid', totalPrice: 1900 })
  const shown = JSON.stringify([
    await must(order.customer.get(`/api/my-orders/${order.id}`)),
    await must(owner.get(`/api/orders/${order.id}/ticket`)),
  ])
  for (const { name } of [occasion, genre, mood, pack]) expect(shown).toContain(name)
  expect(shown).not.toContain('Renamed')
  for (const [field, key] of Object.entries(choices)) {
    const { docs } = await must(owner.get(`/api/orders?where[${field}][equals]=${key}`))
    expect(docs.map(({ id }) => id)).toEqual([order.id])
  }
  await must(owner.post(`/api/orders/${order.id}/cancel`, { reason: 'The test is over' }))
})

test.each(['occasion', 'genre'])('a retired or draft %s cannot be ordered', async (field) => {
  const customer = await newCustomer()
  for (const fields of [{ active: false }, { _status: 'draft' }]) {
    const { key } = await newRow(`${field}s`, fields)
    const request = orderRequest({ orderDetails: { [field]: key } })
    const { status, error, body } = await customer.post('/api/create-checkout', request)
    expect(status).toBe(400)
    expect(error).toBe(`This ${field} is no longer available. Please choose another.`)
    expect(keysOf(body.catalogue[`${field}s`])).not.toContain(key)
  }
})

test('any quiet occasion is as tactful as a memorial, and its orders stay so', async () => {
  const pet = await newRow('occasions', { name: unique('Pet Memorial'), quiet: true })
  await published()
  expect(await pageAt(`/${pet.key}-songs`)).toContain('A song to keep them close')

  const choices = { occasion: pet.key, recipientName: 'Biscuit', surprise: true }
  const order = await aDeliveredOrder(choices)
  await must(staff.patch(pet.path, { quiet: false }))
  expect(await order.read()).toMatchObject({ surprise: false, theme: { quiet: true } })
  const ready = await waitForMail(order.customer.email, 'ready')
  expect(ready.text).toContain('whenever you feel ready')
  for (const { subject, text } of await mailsTo(order.customer.email))
    expect(subject + text).not.toContain('for Biscuit')
  const gift = await must(visitor().get(giftApi(await share(order))))
  expect(gift.theme).toMatchObject({ name: pet.name, quiet: true })
})

test('a name in any script gets a key, and a taken name or key is refused', async () => {
  const [first, second] = [
    await newRow('genres', { name: '演歌' }),
    await newRow('genres', { name: '🎷' }),
  ]
  expect([first.key, second.key]).toEqual(['genre', 'genre-2'])
  expect((await newRow('genres', { name: ' Música Norteña ' })).key).toBe('musica-nortena')

  const refusal = async (fields) => fieldProblem(await staff.post('/api/genres', fields))
  expect(await refusal({ name: ' r&b ' })).toContain('R&B is already among the genres')
  expect(await refusal({ name: 'Soul', key: 'rnb' })).toContain('The key "rnb" is taken')
  expect(await refusal({ name: 'Soul', key: 'no spaces' })).toContain('lower-case letters')
  expect(await refusal({ name: 'x'.repeat(51) })).toContain('50')
  expect(await refusal({ name: ' ' })).toContain('Name')

  const name = unique('Twice')
  const both = await Promise.all([1, 2].map(() => staff.post('/api/genres', { name })))
  expect(both.map(({ status }) => status).sort()).toEqual([201, 400])
  await must(staff.delete(`/api/genres/${both.find(({ ok }) => ok).body.doc.id}`))
})

test('staff set the order of a list, and an occasion in season comes first', async () => {
  const [first, second] = [await newRow('genres'), await newRow('genres')]
  const target = { id: first.id, key: first._order }
  const move = { docsToMove: [second.id], newKeyWillBe: 'less', target }
  await must(
    staff.post('/api/reorder', { collectionSlug: 'genres', orderableFieldName: '_order', ...move }),
  )
  expect(keysOf((await catalogue()).genres).slice(-3)).toEqual([second.key, first.key, 'other'])

  const season = { fromMonth: '1', fromDay: 1, toMonth: '12', toDay: 31 }
  const occasion = await newRow('occasions', { season })
  expect((await catalogue()).occasions[0]).toMatchObject({ key: occasion.key, inSeason: true })
  const impossible = { season: { ...season, toMonth: '2', toDay: 30 } }
  expect(fieldProblem(await staff.patch(occasion.path, impossible))).toContain('in the calendar')
})

test("the builder's hints and an occasion's prompts are the staff's words", async () => {
  const path = '/api/globals/builder-hints'
  const { steps } = await must(staff.get(path))
  onTestFinished(() => staff.post(path, { steps }))
  const heading = unique('What are we celebrating?')
  await must(staff.post(path, { steps: { occasion: { heading } } }))
  const story = { question: 'Why now?', openers: ['At last'], moments: 'The last shift.' }
  const { key } = await newRow('occasions', { ...story, tint: 'sea', art: 'hills' })

  await published()
  expect(await pageAt('/create')).toContain(`>${heading}</h1>`)
  expect((await catalogue()).occasions).toContainEqual(
    expect.objectContaining({ key, story, tint: 'sea', art: 'hills' }),
  )
})

test('a draft occasion is seen in the preview of its page, and nowhere else until its time', async () => {
  const before = await catalogue()
  const draft = await newRow('occasions', { _status: 'draft' })
  const address = `/${draft.key}-songs`
  expect(await must(staff.get(`/preview${address}`))).toContain(`${draft.name} Songs`)
  const typed = { id: draft.id, name: 'Only typed', landingPage: false }
  const form = JSON.stringify({ slug: 'occasions', data: typed })
  expect(await must(staff.post('/preview', new URLSearchParams({ form })))).toContain('Only typed')

  expect(await catalogue()).toEqual(before)
  expect((await visitor().get(draft.path)).status).toBe(404)
  await published()
  expect((await visitor().get(address)).status).toBe(404)

  await must(staff.patch(draft.path, { publishAt: new Date(Date.now() + 3000).toISOString() }))
  await expect.poll(async () => keysOf((await catalogue()).occasions)).toContain(draft.key)
  await published()
  expect(await pageAt(address)).toContain(`${draft.name} Songs`)
})

test("an occasion's page and another page cannot share an address", async () => {
  const { key } = await newRow('occasions')
  expect((await staff.post('/api/pages', { title: 'A', slug: `${key}-songs` })).ok).toBe(false)

  const name = unique('Lullaby')
  const { doc } = await must(staff.post('/api/pages', { title: `${name} songs` }))
  onTestFinished(() => staff.delete(`/api/pages/${doc.id}`))
  expect((await staff.post('/api/occasions', { name })).error).toContain(`/${doc.slug} is taken`)
  await newRow('occasions', { name, landingPage: false })
})
