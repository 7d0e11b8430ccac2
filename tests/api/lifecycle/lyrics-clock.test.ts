import { expect, test } from 'vitest'
import { artistWithLogin } from '../../support/artists.ts'
import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { letTimePass } from '../../support/clock.ts'
import { dashboardOf, ticketOf, toldToCustomer } from '../../support/desks.ts'
import { waitForMail } from '../../support/inbox.ts'
import { anOrderWithLyricsFirst } from '../../support/lyrics.ts'
import { aPendingOrder } from '../../support/order-states.ts'
import { mailsAbout, payments } from '../../support/orders.ts'
import { admin, visitor } from '../../support/people.ts'
import { deliver, isListed, subjectsTo } from '../../support/promises.ts'

/** Premium, which takes up to five days. */
const MAKING_HOURS = 120

const hoursUntil = (moment: string) => Math.round((Date.parse(moment) - Date.now()) / 3_600_000)

async function hoursLeft(order) {
  const [promised, own] = [await order.read(), await order.inStudio()]
  return { customer: hoursUntil(promised.dueAt), artist: hoursUntil(own.dueAt) }
}

test('both readings share the 48 hours, in which the artist’s clock stands and the date stays', async () => {
  const order = await anOrderWithLyricsFirst()
  const { id } = order
  expect(await hoursLeft(order)).toEqual({ customer: MAKING_HOURS + 48, artist: MAKING_HOURS })
  await must(order.send())
  await letTimePass(id, { hours: 30 })
  expect(await hoursLeft(order)).toEqual({ customer: MAKING_HOURS + 18, artist: MAKING_HOURS })
  expect(await mailsAbout(id, 'lyrics-reminder')).toBe(1)

  await must(order.askForChanges())
  await letTimePass(id, { hours: 20 })
  expect(await hoursLeft(order)).toEqual({ customer: MAKING_HOURS - 2, artist: MAKING_HOURS - 20 })
  const { lyricsFirst } = await must(order.send('The lake was cold in July'))
  expect(hoursUntil(lyricsFirst.readUntil)).toBe(18)

  await letTimePass(id, { hours: 17 })
  expect((await order.inStudio()).stage).toBe('lyrics_sent')
  expect(await mailsAbout(id, 'lyrics-reminder')).toBe(2)
  await letTimePass(id, { hours: 1 })
  expect((await order.inStudio()).stage).toBe('writing')
  expect(await hoursLeft(order)).toEqual({ customer: MAKING_HOURS - 20, artist: MAKING_HOURS - 20 })

  expect(await toldToCustomer(order, 'lyrics-lapsed')).toEqual([
    expect.stringContaining('count as approved'),
  ])
  await waitForMail(order.artist.email, 'count as approved', { containing: 'without an answer' })
  expect((await order.askForChanges('Too late')).error).toContain('The 48 hours are over')
  expect((await order.send('Other words')).status).toBe(409)
})

test('an artist who sends the lyrics in their last hour is not late while the customer reads', async () => {
  const order = await anOrderWithLyricsFirst()
  const { id } = order
  await letTimePass(id, { hours: MAKING_HOURS - 1 })
  expect(await subjectsTo(order.artist.email, id, 'due-reminder')).toHaveLength(1)
  await must(order.send())

  await letTimePass(id, { hours: 47 })
  expect(await isListed('due-soon', id)).toBe(false)
  expect(await isListed('lyrics-with-customers', id)).toBe(true)
  await letTimePass(id, { hours: 1 })
  expect((await hoursLeft(order)).artist).toBe(1)
  expect([await mailsAbout(id, 'due-behind'), await mailsAbout(id, 'due-late')]).toEqual([0, 0])
  expect(await isListed('due-soon', id)).toBe(true)

  await letTimePass(id, { hours: 2 })
  expect(await subjectsTo(order.artist.email, id, 'due-late')).toHaveLength(1)
  expect(await isListed('late', id)).toBe(true)
})

test('an artist who misses their own deadline is behind, and a cancellation stops every timer', async () => {
  const order = await anOrderWithLyricsFirst()
  const { id } = order
  await letTimePass(id, { hours: MAKING_HOURS + 1 })
  expect(await subjectsTo(order.artist.email, id, 'due-behind')).toHaveLength(1)
  expect((await ticketOf(order)).warnings.join()).toContain('own deadline has passed')
  expect(await isListed('late', id)).toBe(false)

  await must(order.send())
  await must((await admin()).post(`/api/orders/${id}/cancel`))
  await letTimePass(id, { hours: 49 })
  for (const kind of ['lyrics-reminder', 'lyrics-lapsed'])
    expect(await mailsAbout(id, kind)).toBe(0)
  expect(await dashboardOf(order)).toMatchObject({ lyricsFirst: null, lyricRounds: [] })
  expect((await order.approve()).error).toBe('This order is cancelled.')
})

test('unused hours do not shorten a revision, and a withdrawn song needs no second approval', async () => {
  const order = await anOrderWithLyricsFirst()
  const { id, artist, customer } = order
  await must(order.send())
  await must(order.approve())
  await deliver(id)
  await must(customer.post(`/api/orders/${id}/revisions`, { text: 'Slower' }))
  expect(await hoursLeft(order)).toEqual({ customer: 72, artist: 72 })

  const { song } = await order.read()
  await must((await admin()).post(`/api/songs/${song}/withdraw`, { reason: 'Wrong family' }))
  const again = await artist.upload('/api/songs', audioFile('mp3', { seconds: 1 }), { order: id })
  expect(again.status).toBe(201)
})

test('the quoted date allows for the reading, and no other song is promised those hours', async () => {
  const artist = await artistWithLogin()
  const { artistId } = artist
  await must(artist.patch('/api/studio/workload', { songsPerWeek: 3 }))
  async function quote(more = '') {
    const path = `/api/delivery-date?package=deluxe&genre=pop&artistId=${artistId}${more}`
    return (await must(visitor().get(path))).dueAt
  }
  expect([await quote(), await quote('&approveLyrics=true')].map(hoursUntil)).toEqual([72, 120])

  // Two songs take 112 hours, so another could go first only by using up the reading time.
  // The later date is the end of that day, which may be only minutes on, so it is not rounded.
  const bothMade = Date.now() + 112 * 3_600_000
  const order = await aPendingOrder({ package: 'deluxe', artistId, approveLyrics: true })
  expect(Date.parse(await quote())).toBeGreaterThan(bothMade)
  await payments().pay(order.sessionId)
  const { sessionId } = order
  await must(order.customer.post('/api/verify-payment-and-create-order', { sessionId }))
  expect(hoursUntil((await order.read()).dueAt)).toBe(120)
  expect(Date.parse(await quote())).toBeGreaterThan(bothMade)
})
