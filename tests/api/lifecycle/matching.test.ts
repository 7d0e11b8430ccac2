import { expect, test } from 'vitest'
import { artistWithLogin } from '../../support/artists.ts'
import { newRow } from '../../support/catalogue.ts'
import { must } from '../../support/client.ts'
import { letTimePass } from '../../support/clock.ts'
import { runJob, sql } from '../../support/database.ts'
import { waitForMail } from '../../support/inbox.ts'
import { aPaidOrder } from '../../support/order-states.ts'
import { mailsAbout } from '../../support/orders.ts'
import { admin, newCustomer } from '../../support/people.ts'
import { deliver, inDays } from '../../support/promises.ts'

/** Artists who alone play a new genre, one for each workload. */
async function players(...workloads: object[]) {
  const { key: genre } = await newRow('genres')
  const artists: Awaited<ReturnType<typeof artistWithLogin>>[] = []
  for (const workload of workloads) {
    const artist = await artistWithLogin({ genres: [genre] })
    await must(artist.patch('/api/studio/workload', workload))
    artists.push(artist)
  }
  return { genre, artists, ids: artists.map(({ artistId }) => artistId) }
}

const artistOf = async ({ id }) =>
  (await sql('select artist_id from orders where id = $1', [id]))[0].artist_id
const offersOf = ({ id }) =>
  sql('select artist_id as artist, state from offers where order_id = $1 order by created_at', [id])

test('the best rated artist is asked first, and a newcomer gets their share', async () => {
  const { genre, ids } = await players({}, {}, {})
  const [best, good, newcomer] = ids
  await sql(
    `insert into reviews (customer_name, rating, comment, occasion, artist_id, status, approved)
      values ('A fan', 5, 'Perfect', 'other', $1, 'approved', true),
        ('A fan', 4, 'Good', 'other', $2, 'approved', true)`,
    [best, good],
  )
  const customer = await newCustomer()
  const asked: string[] = []
  for (const recipientName of ['Ann', 'Bo', 'Cy', 'Di'])
    asked.push(await artistOf(await aPaidOrder({ genre, customer, recipientName })))
  await sql('delete from reviews where artist_id = any($1)', [ids])
  expect(asked).toEqual([best, newcomer, good, best])
})

test('a declined order goes to who can finish in time, and admins hear when nobody can', async () => {
  const { genre, artists, ids } = await players({}, { songsPerWeek: 1 }, { songsPerWeek: 7 })
  const order = await aPaidOrder({ genre, artistId: ids[0] })
  const decline = (artist) => must(artist.post(`/api/orders/${order.id}/decline`))
  await decline(artists[0])
  expect([await artistOf(order), await mailsAbout(order.id, 'no-time-alert')]).toEqual([ids[2], 0])

  await decline(artists[2])
  expect(await artistOf(order)).toBe(ids[1])
  expect(await mailsAbout(order.id, 'no-time-alert')).toBeGreaterThan(0)
})

test('an order with nobody is offered as soon as an artist has room again', async () => {
  const { genre, artists, ids } = await players({}, { queueLimit: 1 })
  const blocking = await aPaidOrder({ genre, artistId: ids[1] })
  const order = await aPaidOrder({ genre, artistId: ids[0] })
  await must(artists[0].post(`/api/orders/${order.id}/decline`))
  const alerts = await mailsAbout(order.id, 'unassigned-alert')
  await runJob('match-each-minute')
  expect([await artistOf(order), await mailsAbout(order.id, 'unassigned-alert')]).toEqual([
    null,
    alerts,
  ])

  await deliver(blocking.id)
  await expect.poll(() => artistOf(order)).toBe(ids[1])
  expect(await mailsAbout(order.id, 'artist-changed'), 'the loss, and then who has it').toBe(2)
})

test('an artist who let an offer lapse is asked again a day later, and one who declined is not', async () => {
  const { genre, artists, ids } = await players({})
  const order = await aPaidOrder({ genre })
  async function after(hours: number) {
    await letTimePass(order.id, { hours })
    await runJob('match-each-minute')
    return (await offersOf(order)).map(({ state }) => state)
  }
  expect(await after(25)).toEqual(['expired'])
  expect(await after(23)).toEqual(['expired', 'open'])
  expect(await artistOf(order)).toBe(ids[0])

  await must(artists[0].post(`/api/orders/${order.id}/decline`))
  expect(await after(100)).toEqual(['expired', 'declined'])
  await must((await admin()).post(`/api/orders/${order.id}/cancel`, { reason: 'Nobody is left' }))
})

test("an offer waits for a chosen artist's return", async () => {
  const { genre, artists, ids } = await players({ timeAway: [{ from: inDays(-1), to: inDays(4) }] })
  const order = await aPaidOrder({ genre, artistId: ids[0] })
  const [{ days }] = await sql(
    `select extract(epoch from expires_at - now())::float / 86400 as days from offers where order_id = $1`,
    [order.id],
  )
  expect(days).toBeGreaterThan(4)
  expect(days).toBeLessThan(7)
  await waitForMail(artists[0].email, 'new order', { containing: 'allows for your time away' })
})
