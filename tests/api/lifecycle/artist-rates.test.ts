import { expect, test } from 'vitest'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { newRow } from '../../support/catalogue.ts'
import { must } from '../../support/client.ts'
import { pageAt, published } from '../../support/content.ts'
import { sql } from '../../support/database.ts'
import { earnedOn, toldToCustomer } from '../../support/desks.ts'
import { aPaidOrder } from '../../support/order-states.ts'
import { orderRequest, payments } from '../../support/orders.ts'
import { admin, editor, newCustomer, visitor } from '../../support/people.ts'
import { deliver } from '../../support/promises.ts'
import { waitFor } from '../../support/wait-for.ts'

const owner = await admin()
const PREMIUM = 4999

const setRates = ({ artistId }, rates) => owner.patch(`/api/artists/${artistId}/rates`, rates)
const feeOf = async (artist, { id }) => (await must(artist.get(`/api/studio/orders/${id}`))).fee
const assign = ({ id }, { artistId }) => must(owner.post(`/api/orders/${id}/assign`, { artistId }))
const refundsOf = ({ id }) =>
  sql('select amount::int, origin from refunds where order_id = $1', [id])
const refunded = (order, cents: number) =>
  waitFor('the refund', async () => (await order.read()).amountRefunded === cents)

async function artistWith(rates: object, profile = {}) {
  const artist = await artistWithLogin(profile)
  await must(setRates(artist, rates))
  return artist
}

test('rates are checked, change only by their own route, and the share is never public', async () => {
  const artist = await artistWith({ share: 73, surcharge: 2500 }, { languages: ['cy'] })
  const { artistId } = artist
  for (const wrong of [{ share: 101 }, { share: '7' }, { surcharge: -1 }, { surcharge: 1.5 }])
    expect((await setRates(artist, wrong)).error).toMatch(/^The (share|surcharge) must be/)
  expect((await setRates(artist, { share: 60, seen: { share: null } })).status).toBe(409)
  await must((await editor()).patch(`/api/artists/${artistId}`, { share: 99, surcharge: 1 }))
  await must(artist.patch('/api/studio/profile', { share: 99, surcharge: 1 }))
  expect(await must(owner.get(`/api/artists/${artistId}/rates`))).toEqual({
    share: 73,
    surcharge: 2500,
    shopShare: 50,
  })

  const { artists } = await must(visitor().get(`/api/artist-choices?include=${artistId}`))
  const card = artists.find(({ id }) => id === artistId)
  expect(card.surcharge).toBe(2500)
  expect(
    JSON.stringify([card, await must(visitor().get(`/api/artists/${artistId}`))]),
  ).not.toContain('share')
  await published()
  expect(await pageAt(`/artists/${artistId}`)).toMatch(/Welsh[^]*adds \$25 to your order/)
  await must(artist.patch('/api/studio/workload', { availability: false }))
})

test('choosing an artist adds their surcharge as a line, in which they share at their own rate', async () => {
  const artist = await artistWith({ share: 70, surcharge: 2000 })
  const request = orderRequest({
    expectedTotal: PREMIUM,
    orderDetails: { artistId: artist.artistId },
  })
  const { status, error } = await (await newCustomer()).post('/api/create-checkout', request)
  expect([status, error]).toEqual([409, expect.stringContaining('$69.99')])

  const order = await anAcceptedOrder(artist)
  const name = `Chosen artist: ${artist.name}`
  const { lines, addOns, amountPaid, number } = await order.read()
  expect([lines[1], addOns, amountPaid]).toEqual([
    { key: 'artist', kind: 'artist', name, price: 2000 },
    [],
    6999,
  ])
  expect((await payments().books(order.id)).sessions[0].amount_total).toBe(6999)
  expect((await toldToCustomer(order, 'receipt'))[0]).toContain(name)
  expect(await must(owner.get(`/api/orders/export?search=${number}`))).toContain(`${name} ($20.00)`)

  await must(setRates(artist, { share: 10, surcharge: null }))
  expect(await must(artist.get(`/api/studio/orders/${order.id}`))).toMatchObject({
    fee: 4899,
    extras: [],
  })
  await deliver(order.id)
  expect([await earnedOn(order), await refundsOf(order)]).toEqual([4899, []])
})

test('the surcharge goes back once when the chosen artist declines, and each later offer has its own share', async () => {
  const genre = await newRow('genres')
  const chosen = await artistWith({ share: 70, surcharge: 2000 })
  const matched = await artistWith({ share: 60, surcharge: 900 }, { genres: [genre.key] })
  const usual = await artistWithLogin()
  const order = await aPaidOrder({ artistId: chosen.artistId, genre: genre.key })

  await must(chosen.post(`/api/orders/${order.id}/decline`))
  expect(await feeOf(matched, order)).toBe(2999)
  await refunded(order, 2000)
  const told = (await toldToCustomer(order, 'artist-changed', 'refund')).join(' ')
  expect(told).toContain('The $20.00 that you paid for choosing the artist is due back to you.')
  expect(told).toContain('giving back the surcharge')

  await assign(order, chosen)
  expect(await feeOf(chosen, order)).toBe(3499)
  await assign(order, usual)
  await deliver(order.id)
  expect(await earnedOn(order)).toBe(2500)
  expect(await refundsOf(order)).toEqual([{ amount: 2000, origin: 'surcharge' }])

  const unchosen = await (await aPaidOrder({ genre: genre.key })).read()
  expect(unchosen).toMatchObject({ artist: matched.artistId, amountPaid: PREMIUM })
})

test('handing over a revision returns nothing, unless the only song is then withdrawn', async () => {
  const [chosen, next] = [await artistWith({ surcharge: 2000 }), await artistWith({ share: 80 })]
  const order = await anAcceptedOrder(chosen)
  await deliver(order.id)
  await must(order.customer.post(`/api/orders/${order.id}/revisions`, { text: 'A little slower' }))
  await assign(order, next)
  expect([await earnedOn(order), await refundsOf(order)]).toEqual([3500, []])

  await must(
    owner.post(`/api/songs/${(await order.read()).song}/withdraw`, { reason: 'Wrong song' }),
  )
  await refunded(order, 2000)
  expect(await feeOf(next, order)).toBe(3999)
})

test('a surcharge that a dispute holds up stays owed', async () => {
  const order = await aPaidOrder({ artistId: (await artistWith({ surcharge: 2000 })).artistId })
  await payments().control(`/sessions/${order.sessionId}/dispute`, { amount: 1000 })
  const read = () => must(owner.get(`/api/orders/${order.id}?depth=0`))
  await waitFor('the dispute', async () => (await read()).dispute === 'open')
  await assign(order, { artistId: 'nobody' })
  expect([(await read()).amountOwed, await refundsOf(order)]).toEqual([2000, []])
})
