import { randomUUID } from 'node:crypto'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { letTimePass } from '../../support/clock.ts'
import { sql } from '../../support/database.ts'
import { aDeliveredOrder, aPaidOrder } from '../../support/order-states.ts'
import { mailsAbout } from '../../support/orders.ts'
import { admin } from '../../support/people.ts'
import { waitFor } from '../../support/wait-for.ts'

let staff, artist
beforeAll(async () => {
  staff = await admin()
  artist = await artistWithLogin()
})

const mp3 = audioFile('mp3', { seconds: 1 })
const upload = async (by, { id }, fields = {}) =>
  (await must(by.upload('/api/songs', mp3, { order: id, ...fields }))).doc.id
const approve = (id) => must(staff.post(`/api/songs/${id}/release`))
const ledgerOf = async ({ id }) =>
  (await sql('select amount::int from earnings where order_id = $1 order by created_at', [id])).map(
    ({ amount }) => amount,
  )

test('the customer gets every approved version and the instrumental, and no other file', async () => {
  const order = await anAcceptedOrder(artist, { addOns: ['instrumental'] })
  const { customer, id } = order
  const hears = async (song) => (await customer.get(`/api/songs/${song}/download`)).ok

  const rough = await upload(artist, order, { state: 'delivered' })
  expect([await hears(rough), await mailsAbout(id, 'song-ready')]).toEqual([false, 0])
  expect((await staff.post(`/api/songs/${rough}/send-back`, { note: ' ' })).status).toBe(400)
  await must(staff.post(`/api/songs/${rough}/send-back`, { note: 'It clips at 0:40' }))
  expect(await must(artist.get(`/api/studio/orders/${id}`))).toMatchObject({
    stage: 'sent_back',
    files: [{ note: 'It clips at 0:40' }],
  })
  expect((await customer.get(`/api/my-orders/${id}`)).bytes.includes('clips')).toBe(false)

  const wrong = await upload(artist, order)
  await approve(wrong)
  expect((await artist.upload('/api/songs', mp3, { order: id })).status).toBe(409)
  const instrumental = await upload(artist, order, { kind: 'instrumental' })
  await approve(instrumental)
  const one = await upload(staff, order)
  await must(customer.post(`/api/orders/${id}/revisions`, { text: 'Slower, please' }))
  const two = await upload(artist, order)
  await approve(two)

  const { files, song } = await must(customer.get(`/api/my-orders/${id}`))
  expect([files.map((file) => file.id), song.id]).toEqual([[instrumental, one, two], two])
  const heard = await Promise.all([rough, wrong, instrumental, one, two].map(hears))
  expect(heard).toEqual([false, false, true, true, true])
  expect(await ledgerOf(order)).toEqual([3000])

  await must(staff.post(`/api/orders/${id}/refund`, { amount: 1000, reason: 'Goodwill' }))
  await must(staff.post(`/api/orders/${id}/refund`, { reason: 'The rest' }))
  expect(await ledgerOf(order)).toEqual([3000, -500, -2500])
  expect(await hears(one)).toBe(false)
})

test('with the check off an upload delivers, at the share that the order was paid under', async () => {
  const order = await aPaidOrder({ artistId: artist.artistId })
  const change = (settings) => must(staff.post('/api/globals/shop-settings', settings))
  onTestFinished(() => change({ checkSongs: true, artistShare: 50 }))
  await change({ checkSongs: false, artistShare: 10 })

  const refused = (fields = {}) => artist.upload('/api/songs', mp3, { order: order.id, ...fields })
  expect((await refused()).error).toMatch(/must be accepted/)
  await must(artist.post(`/api/orders/${order.id}/accept`))
  expect((await refused({ kind: 'instrumental' })).error).toMatch(/includes no instrumental/)
  await upload(artist, order)
  expect((await order.read()).status).toBe('completed')
  expect(await ledgerOf(order)).toEqual([2500])
})

test("a late rush refund is docked for the artist's delay, but not for the shop's", async () => {
  const rush = { addOns: ['rush'] }
  const [slowCheck, slowArtist] = [
    await anAcceptedOrder(artist, rush),
    await anAcceptedOrder(artist, rush),
  ]
  const inTime = await upload(artist, slowCheck)
  await Promise.all([slowCheck, slowArtist].map(({ id }) => letTimePass(id, { hours: 49 })))
  await approve(inTime)
  await approve(await upload(artist, slowArtist))
  for (const order of [slowCheck, slowArtist])
    await waitFor('the refund', async () => (await order.read()).amountRefunded === 2500)
  expect(await ledgerOf(slowCheck)).toEqual([3750])
  const earned = async () => (await ledgerOf(slowArtist)).reduce((sum, amount) => sum + amount)
  expect(await earned()).toBe(2500)

  const path = `/api/orders/${slowArtist.id}`
  await must(slowArtist.customer.post(`${path}/revisions`, { text: 'Slower, please' }))
  await must(artist.post(`${path}/decline`))
  await must(staff.post(`${path}/refund`, { amount: 1000, reason: 'Goodwill' }))
  expect(await earned(), 'after the order has had another artist').toBe(2000)
})

test('a song that the shop delivers itself pays no artist who was merely matched', async () => {
  const order = await aDeliveredOrder()
  expect([(await order.read()).artist, await ledgerOf(order)]).toEqual([null, []])
})

test('a payout is recorded once, never beyond what is owed, and exports safely', async () => {
  const earner = await artistWithLogin()
  await aDeliveredOrder({ artistId: earner.artistId })
  const pay = (payout) => staff.post(`/api/artists/${earner.artistId}/payouts`, payout)
  const payout = { amount: 2000, reference: '=1+1', requestId: randomUUID() }
  await Promise.all([must(pay(payout)), must(pay(payout))])
  expect((await pay({ amount: 501 })).error).toBe('This artist is owed $5.00, and no more.')
  expect(await must(earner.get('/api/studio/earnings'))).toMatchObject({
    earned: 2500,
    paidOut: 2000,
    owed: 500,
    lines: [{ kind: 'payout' }, { kind: 'share' }],
  })
  const csv = await must(staff.get('/api/earnings/export?kind=payout'))
  expect(csv).toContain(`"${earner.name}","Payout",20,,"'=1+1"`)
})
