import { expect, onTestFinished, test } from 'vitest'
import { must } from '../../support/client.ts'
import { letTimePass } from '../../support/clock.ts'
import { sql } from '../../support/database.ts'
import { askDate, genreWith } from '../../support/diaries.ts'
import { aPaidOrder, aPendingOrder } from '../../support/order-states.ts'
import { mailsAbout, orderRequest, payments } from '../../support/orders.ts'
import { admin, newCustomer } from '../../support/people.ts'

async function ownGenre(...workloads: object[]) {
  const own = await genreWith(...workloads)
  onTestFinished(own.close)
  return own
}

async function pay({ customer, sessionId }) {
  await payments().pay(sessionId)
  return must(customer.post('/api/verify-payment-and-create-order', { sessionId }))
}

let crowd: Promise<Awaited<ReturnType<typeof newCustomer>>[]>

/** Eight buyers check out at once, and those who may then pay at once. Gives the paid orders. */
async function rush(orderDetails: { genre: string; artistId?: string }) {
  crowd ??= Promise.all(Array.from({ length: 8 }, () => newCustomer()))
  const tries = await Promise.all(
    (await crowd).map(async (customer) => ({
      customer,
      ...(await customer.post('/api/create-checkout', orderRequest({ orderDetails }))).body,
    })),
  )
  await Promise.all(tries.filter(({ sessionId }) => sessionId).map(pay))
  return sql(
    'select artist_id, paid_at, due_at from orders where genre = $1 and paid_at is not null order by due_at',
    [orderDetails.genre],
  )
}

test('eight parallel checkouts put three orders on a chosen artist with a limit of three', async () => {
  const { genre, artists } = await ownGenre({ queueLimit: 3 })
  expect(await rush({ genre, artistId: artists[0].artistId })).toHaveLength(3)
})

test('so do eight that are matched, and the others wait with a later date', async () => {
  const { genre } = await ownGenre({ queueLimit: 3 })
  const orders = await rush({ genre })
  const days = ({ paid_at, due_at }) => Math.floor((due_at - paid_at) / 86_400_000 / 5) * 5
  expect(orders.map((order) => Boolean(order.artist_id)).filter(Boolean)).toHaveLength(3)
  expect(orders.map(days)).toEqual([5, 5, 5, 10, 10, 10, 15, 15])
})

test('among many artists, sales go to each in turn, and never to one who has just stopped', async () => {
  const { genre, artists } = await ownGenre(
    ...Array.from({ length: 20 }, () => ({ queueLimit: 1 })),
  )
  const customer = await newCustomer()
  async function heldFor(recipientName: string) {
    const { id } = await aPendingOrder({ genre, customer, recipientName })
    return (await sql('select held_artist from orders where id = $1', [id]))[0].held_artist
  }
  const inTurn = artists.toSorted((one, other) => (one.artistId < other.artistId ? -1 : 1))
  const held = [await heldFor('Ann'), await heldFor('Bo')]
  await inTurn[2].set({ availability: false })
  held.push(await heldFor('Cy'))
  expect(held).toEqual([0, 1, 3].map((place) => inTurn[place].artistId))
})

test('eight parallel checkouts get dates that the weekly rate can keep', async () => {
  const { genre } = await ownGenre({ songsPerWeek: 2 })
  const start = Date.now()
  const orders = await rush({ genre })
  expect(orders).toHaveLength(8)
  for (const [ahead, { due_at }] of orders.entries())
    expect(+due_at).toBeGreaterThanOrEqual(start + (ahead + 1) * 3.5 * 86_400_000)
})

test('a hold keeps others out but never its own buyer, and ends with an edit, a discard or time', async () => {
  const { genre, artists } = await ownGenre({ queueLimit: 1 })
  const [{ artistId }] = artists
  const isFree = async () => (await askDate({ genre, artistId })).status === 200
  const [customer, draftId] = [await newCustomer(), crypto.randomUUID()]
  const order = (orderDetails = {}) =>
    must(
      customer.post(
        '/api/create-checkout',
        orderRequest({
          draftId,
          orderDetails: { genre, artistId, story: 'A lake', ...orderDetails },
        }),
      ),
    )

  const first = await order()
  expect(await isFree()).toBe(false)
  expect((await askDate({ genre, artistId, draftId })).status).toBe(400)
  expect((await askDate({ genre, artistId, draftId }, customer)).status).toBe(200)
  expect((await order()).orderId).toBe(first.orderId)
  await must(customer.post(`/api/orders/${first.orderId}/checkout`))
  expect((await order({ story: 'A lake in June' })).orderId).not.toBe(first.orderId)
  expect(await isFree()).toBe(false)

  await order({ genre: 'pop', artistId: null })
  expect(await isFree()).toBe(true)
  const { orderId } = await order()
  await letTimePass(orderId, { hours: 0.4 })
  expect(await isFree()).toBe(false)
  await letTimePass(orderId, { hours: 0.11 })
  expect(await isFree()).toBe(true)
  await order()
  expect(await isFree()).toBe(false)
  await must(customer.delete(`/api/drafts/${draftId}`))
  expect(await isFree()).toBe(true)
})

test('one account cannot hold every place with unpaid orders', async () => {
  const { genre } = await ownGenre({ queueLimit: 8 })
  const customer = await newCustomer()
  const tries = await Promise.all(
    Array.from({ length: 8 }, () =>
      customer.post('/api/create-checkout', orderRequest({ orderDetails: { genre } })),
    ),
  )
  const codes = tries.flatMap(({ body }) => body.errors?.[0].code ?? [])
  expect(codes).toEqual(Array(3).fill('too_many_holds'))
  expect((await must(askDate({ genre }))).later).toBe(false)
})

test('a paid order goes to the artist it was held with, or to another if they no longer can', async () => {
  const { genre, artists } = await ownGenre({ queueLimit: 2 }, { queueLimit: 2 })
  const [kept, moved] = [await aPendingOrder({ genre }), await aPendingOrder({ genre })]
  const holder = async ({ id }) => (await must((await admin()).get(`/api/orders/${id}`))).heldArtist
  const [first, second] = [await holder(kept), await holder(moved)]
  expect(first).not.toBe(second)

  await artists.find(({ artistId }) => artistId === second).set({ availability: false })
  for (const order of [kept, moved]) {
    await pay(order)
    expect(await order.read()).toMatchObject({ artist: first, heldUntil: null })
    expect(await mailsAbout(order.id, 'place-gone-alert')).toBe(0)
  }
})

test('a payment after its place has gone is served and flagged, and one that still fits is not', async () => {
  const { genre, artists } = await ownGenre({ queueLimit: 2 })
  const choices = { genre, artistId: artists[0].artistId }
  const [fits, late] = [await aPendingOrder(choices), await aPendingOrder(choices)]
  for (const { id } of [fits, late]) await letTimePass(id, { hours: 1 })
  await aPaidOrder(choices)
  const ticket = async ({ id }) => must((await admin()).get(`/api/orders/${id}/ticket`))

  await pay(fits)
  expect((await ticket(fits)).warnings).toEqual([])
  expect((await pay(late)).success).toBe(true)
  expect(await late.read()).toMatchObject({ status: 'paid', artist: choices.artistId })
  const { warnings, history } = await ticket(late)
  expect(warnings).toContainEqual(expect.stringContaining('after its place had gone'))
  expect(JSON.stringify(history)).toContain('after its place had gone')
  expect(await mailsAbout(late.id, 'place-gone-alert')).toBeGreaterThan(0)
})
