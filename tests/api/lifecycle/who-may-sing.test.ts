import { expect, test } from 'vitest'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { newRow } from '../../support/catalogue.ts'
import { must } from '../../support/client.ts'
import { ticketOf, ticketRows } from '../../support/desks.ts'
import { aPaidOrder } from '../../support/order-states.ts'
import { orderRequest } from '../../support/orders.ts'
import { admin, newCustomer, visitor } from '../../support/people.ts'
import { deliver } from '../../support/promises.ts'

const owner = await admin()

const checkOut = (person, orderDetails) =>
  person.post('/api/create-checkout', orderRequest({ orderDetails }))
const choices = (person, query) =>
  must(person.get(`/api/artist-choices?${new URLSearchParams(query)}`))
const idsOf = ({ artists }) => artists.map(({ id }) => id)

test('a language narrows the builder, the date, checkout and matching, and an artist with none sings English', async () => {
  const { key: genre } = await newRow('genres')
  const plain = await artistWithLogin({ genres: [genre] })
  const welsh = await artistWithLogin({ genres: [genre], languages: ['Welsh'] })
  const customer = await newCustomer()

  expect((await choices(visitor(), { genre })).languages).toEqual(['en', 'cy'])
  expect(idsOf(await choices(visitor(), { genre, language: 'cy' }))).toEqual([welsh.artistId])
  expect(idsOf(await choices(visitor(), { genre, language: 'en' }))).toEqual([plain.artistId])
  const date = (language) =>
    visitor().get(`/api/delivery-date?package=premium&genre=${genre}&language=${language}`)
  expect([(await date('cy')).ok, (await date('fr')).ok]).toEqual([true, false])
  expect((await checkOut(customer, { genre, language: 'fr' })).error).toContain('sing in French')
  expect((await checkOut(customer, { genre, language: 'xx' })).error).toBe(
    'Please choose a language from the list',
  )
  expect(
    (await checkOut(customer, { genre, language: 'cy', artistId: plain.artistId })).error,
  ).toContain(`${plain.name} does not sing in Welsh.`)

  const inWelsh = await aPaidOrder({ genre, language: 'CY' })
  expect((await must(welsh.get(`/api/studio/orders/${inWelsh.id}`))).language).toBe('cy')
  expect(await ticketRows(inWelsh, 'Brief')).toContain('Language: Welsh')
  await must(welsh.post(`/api/orders/${inWelsh.id}/decline`))
  expect((await inWelsh.read()).artist).toBeNull()
  expect(JSON.stringify((await ticketOf(inWelsh)).history)).toContain(
    'and sings in Welsh can be asked',
  )

  const inAny = await aPaidOrder({ genre, artistId: welsh.artistId })
  await must(welsh.post(`/api/orders/${inAny.id}/decline`))
  expect((await inAny.read()).artist).toBe(plain.artistId)
})

test('an artist is not offered themself, and cannot be chosen, matched or assigned for their own order', async () => {
  const { key: genre } = await newRow('genres')
  const artist = await artistWithLogin({ genres: [genre] })
  const { artistId } = artist
  expect(idsOf(await choices(artist, { genre }))).toEqual([])
  expect((await choices(artist, { genre, include: artistId })).artists).toMatchObject([
    { availability: false },
  ])
  expect((await checkOut(artist, { genre, artistId: artistId.toUpperCase() })).error).toContain(
    'You cannot order a song from yourself.',
  )

  const other = await artistWithLogin({ genres: [genre] })
  const order = await aPaidOrder({ customer: artist, genre })
  await must(other.post(`/api/orders/${order.id}/decline`))
  expect((await order.read()).artist).toBeNull()
  expect(JSON.stringify((await ticketOf(order)).actions)).not.toContain(artistId)
  expect((await owner.post(`/api/orders/${order.id}/assign`, { artistId })).error).toContain(
    'This artist placed the order',
  )
})

test('a customer who has since become the artist of their song cannot review it', async () => {
  const artist = await artistWithLogin()
  const { id, customer } = await anAcceptedOrder(artist)
  await deliver(id)
  await must(owner.patch(`/api/users/${artist.id}`, { role: 'customer', artist: null }))
  await must(owner.patch(`/api/users/${customer.id}`, { role: 'artist', artist: artist.artistId }))
  const review = { order: id, rating: 5, comment: 'The best there is', customerName: 'A fan' }
  expect((await customer.post('/api/reviews', review)).error).toBe(
    'You cannot review a song that you made.',
  )
})
