import { expect, test } from 'vitest'
import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { letTimePass } from '../../support/clock.ts'
import { sql } from '../../support/database.ts'
import { waitForMail } from '../../support/inbox.ts'
import { aDeliveredOrder, aPaidOrder } from '../../support/order-states.ts'
import { admin, artist, editor } from '../../support/people.ts'
import {
  anOrderInProgress,
  deliver,
  isListed,
  morningList,
  subjectsTo,
} from '../../support/promises.ts'

test('a parcel is listed from delivery until it is shipped, and the customer is told once', async () => {
  const boss = await admin()
  const { id, customer } = await aPaidOrder({
    package: 'deluxe',
    addOns: ['instrumental', 'lyrics-print'],
  })
  const ship = (trackingNumber: string) =>
    boss.post(`/api/orders/${id}/ship`, { carrier: 'UPS', trackingNumber })
  const owed = async () => (await must(customer.get(`/api/my-orders/${id}`))).stillOwed
  expect(await owed()).toEqual(['Song', 'Instrumental Version', 'CD', 'Framed Lyrics Print'])
  expect((await ship('1Z1')).error).toContain('once the song is delivered')
  expect(await isListed('parcels', id)).toBe(false)

  await deliver(id)
  const { parcel } = (await morningList('parcels')).find((item) => item.id === id)
  expect(parcel.contents).toEqual(['CD', 'Framed Lyrics Print'])
  expect(parcel.address).toContain('US')

  await Promise.all([must(ship('1Z1')), must(ship('1Z1'))])
  await waitForMail(customer.email, 'Your parcel is on its way', { containing: '1Z1' })
  await must(ship('1Z2'))
  expect(await subjectsTo(customer.email, id, 'parcel-shipped')).toEqual([
    'Your parcel is on its way',
    'New tracking details for your parcel',
  ])
  expect(await owed()).toEqual(['Instrumental Version'])
  expect([await isListed('parcels', id), await isListed('instrumentals', id)]).toEqual([
    false,
    true,
  ])
})

test('a full refund closes the parcel and the lyric sheet', async () => {
  const boss = await admin()
  const { id, customer, read } = await aDeliveredOrder({ package: 'deluxe' })
  expect(await isListed('parcels', id)).toBe(true)
  await must(boss.post(`/api/orders/${id}/refund`, { reason: 'Unhappy' }))
  await expect.poll(async () => (await read()).status).toBe('cancelled')
  expect(await isListed('parcels', id)).toBe(false)
  expect((await boss.post(`/api/orders/${id}/ship`, { carrier: 'UPS' })).error).toContain(
    'cancelled',
  )
  expect((await customer.get(`/api/orders/${id}/lyric-sheet`)).status).toBe(410)
})

test('an order that nobody opens or greets within a day is listed until someone does', async () => {
  const boss = await admin()
  const { id } = await aPaidOrder()
  const listed = async () => [
    await isListed('not-looked-at', id),
    await isListed('not-greeted', id),
  ]
  expect(await listed()).toEqual([false, false])
  await letTimePass(id, { hours: 25 })
  expect(await listed()).toEqual([true, true])
  await must(boss.get(`/api/orders/${id}/ticket`))
  expect(await listed()).toEqual([false, true])
  await must(boss.post(`/api/orders/${id}/messages`, { text: 'Thank you for your story' }))
  expect(await listed()).toEqual([false, false])
})

test("an artist's upload is a song to check until it is approved", async () => {
  const { id } = await anOrderInProgress()
  const song = { order: id, title: 'The Lake', lyrics: 'La la', aiUse: 'none' }
  const { doc } = await must((await artist()).upload('/api/songs', audioFile('mp3'), song))
  expect([await isListed('songs-to-check', id), await isListed('unassigned', id)]).toEqual([
    true,
    false,
  ])
  await must((await admin()).post(`/api/songs/${doc.id}/release`))
  expect(await isListed('songs-to-check', id)).toBe(false)
})

test('a payment counts on its own day in UTC, from the first moment of that day to the last', async () => {
  const boss = await admin()
  const orders = async () => (await must(boss.get('/api/morning'))).revenue.slice(0, 3)
  const before = await orders()
  const { id } = await aPaidOrder()
  for (const [time, added] of [
    ['00:00:00', [0, 1, 0]],
    ['23:59:59.999', [0, 1, 0]],
    ['24:00:00', [0, 0, 1]],
  ]) {
    await sql('update checkouts set paid_at = $1 where order_id = $2', [
      `${before[1].day} ${time}Z`,
      id,
    ])
    expect((await orders()).map((day, at) => day.orders - before[at].orders)).toEqual(added)
  }
})

test('revenue follows payments and refunds, and an editor gets only reviews and profiles', async () => {
  const boss = await admin()
  const revenue = async () =>
    (await must(boss.get('/api/morning'))).revenue.reduce((sum, { cents }) => sum + cents, 0)
  const before = await revenue()
  const { id } = await aPaidOrder()
  await must(boss.post(`/api/orders/${id}/refund`, { amount: 999, reason: 'Goodwill' }))
  await expect.poll(revenue).toBe(before + 4000)

  const theirs = await must((await editor()).get('/api/morning'))
  expect(theirs).toMatchObject({
    tallies: [{ label: 'Reviews to approve' }, { label: 'Profiles to publish' }],
    revenue: null,
  })
})
