import { expect, test } from 'vitest'
import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { letTimePass } from '../../support/clock.ts'
import { sql } from '../../support/database.ts'
import { waitForMail } from '../../support/inbox.ts'
import { aDeliveredOrder, aPaidOrder, aPendingOrder } from '../../support/order-states.ts'
import { admin, artist } from '../../support/people.ts'
import {
  anOrderInProgress,
  deliver,
  inDays,
  isListed,
  morningList,
  subjectsTo,
} from '../../support/promises.ts'
import { shop } from '../../support/shop.ts'

const thread = (id: string) => `/api/orders/${id}/messages`
const revisions = (id: string) => `/api/orders/${id}/revisions`

test('customer, artist and admin share one thread, each with their own unread marks', async () => {
  const [boss, maker] = [await admin(), await artist()]
  const { id, customer } = await anOrderInProgress()
  const unread = async (reader) =>
    (await must(reader.get(thread(id)))).messages
      .filter((each) => each.unread)
      .map((each) => each.author)
  expect(await unread(customer)).toEqual(['artist'])
  expect(await unread(boss)).toEqual([])

  const words = '<b>母へ</b> 🎂\nשורה שנייה'
  await must(customer.post(thread(id), { text: `  ${words} ` }))
  await must(boss.post(thread(id), { text: 'We are on it' }))
  expect(await unread(maker)).toEqual(['customer', 'admin'])
  expect(await unread(customer)).toEqual(['admin'])
  expect((await must(customer.get(`/api/my-orders/${id}`))).unreadMessages).toBe(1)

  await must(maker.post(`${thread(id)}/read`, { upTo: 2 }))
  expect(await unread(maker)).toEqual(['admin'])
  const seen = await maker.get(thread(id))
  expect(seen.body.messages[1]).toMatchObject({ text: words, authorName: 'Test' })
  expect(JSON.stringify(seen.body)).not.toContain(customer.email)

  expect((await customer.post(thread(id), { text: ' ' })).error).toBe('Message is required')
  expect((await customer.post(thread(id), { text: 'a'.repeat(2001) })).error).toContain('2000')

  await must(boss.post(`/api/orders/${id}/cancel`, { reason: 'Asked for' }))
  expect((await customer.post(thread(id), { text: 'Hello?' })).status).toBe(409)
  expect((await must(customer.get(thread(id)))).messages).toHaveLength(3)
  expect((await maker.get(thread(id))).status).toBe(404)
})

test('nobody writes before payment, and an artist not before accepting', async () => {
  const pending = await aPendingOrder()
  expect((await pending.customer.post(thread(pending.id), { text: 'Hi' })).status).toBe(409)
  const offered = await aPaidOrder({
    customer: pending.customer,
    artistId: shop().accounts.artist.artistId,
  })
  expect((await (await artist()).post(thread(offered.id), { text: 'Hi' })).status).toBe(404)
})

test('a run of messages causes one mail, and a day later one more if they stay unread', async () => {
  const maker = await artist()
  const { id, customer } = await anOrderInProgress()
  const notices = async () => (await subjectsTo(customer.email, id, 'message-notice')).length
  expect((await waitForMail(customer.email, 'A new message')).text).toContain('&part=messages')

  for (const text of ['One', 'Two']) await must(maker.post(thread(id), { text }))
  await letTimePass(id, { hours: 1 })
  expect(await notices()).toBe(1)
  await letTimePass(id, { hours: 24 })
  expect(await notices()).toBe(2)

  await must(maker.post(thread(id), { text: 'Three' }))
  await must(customer.post(`${thread(id)}/read`, { upTo: 4 }))
  await letTimePass(id, { hours: 25 })
  expect(await notices()).toBe(2)
})

test("a Deluxe customer's message comes first, and is the one that admins are mailed about", async () => {
  const boss = await admin()
  const premium = await anOrderInProgress()
  const deluxe = await anOrderInProgress({ package: 'deluxe', customer: premium.customer })
  for (const { id, customer } of [premium, deluxe])
    await must(customer.post(thread(id), { text: 'Any news?' }))
  for (const { id } of [premium, deluxe]) await letTimePass(id, { hours: 0 })

  const ids = (await morningList('messages')).map(({ id }) => id)
  expect(ids.filter((id) => [premium.id, deluxe.id].includes(id))).toEqual([deluxe.id, premium.id])
  expect(await subjectsTo(boss.email, deluxe.id, 'message-notice')).toEqual([
    expect.stringMatching(/^Priority/),
  ])
  expect(await subjectsTo(boss.email, premium.id, 'message-notice')).toEqual([])
  expect(await subjectsTo((await artist()).email, premium.id, 'message-notice')).toHaveLength(1)
})

test('a Basic customer has one revision, however fast they click, and an admin can give another', async () => {
  const [boss, maker] = [await admin(), await artist()]
  const { id, customer, read } = await anOrderInProgress({ package: 'basic' })
  const ask = (body = {}) => customer.post(revisions(id), { text: 'Slower, please', ...body })
  expect((await ask()).error).toContain('once the song is delivered')
  await deliver(id)
  expect((await maker.post(revisions(id), { text: 'Mine' })).status).toBe(404)
  expect((await ask({ atSeconds: 90 })).error).toBe('The song ends at 0:03')

  const responses = await Promise.all([ask({ atSeconds: 2 }), ask({ atSeconds: 2 })])
  expect(responses.map(({ status }) => status).sort()).toEqual([200, 409])
  const revised = await read()
  expect(revised.status).toBe('in_progress')
  expect((Date.parse(revised.dueAt) - Date.now()) / 3_600_000).toBeCloseTo(72, 0)
  expect((await customer.get(`/api/orders/${id}/download`)).status).toBe(200)
  await waitForMail(maker.email, `Revision requested: order ${revised.number}`, {
    containing: 'At 0:02: Slower',
  })

  await deliver(id)
  expect((await ask({ free: true })).error).toBe('This order has no revisions left.')
  await must(boss.post(revisions(id), { text: 'Asked by phone', free: true }))
  expect((await must(customer.get(`/api/my-orders/${id}`))).revisions).toMatchObject([
    { askedBy: 'customer', free: false, closedAt: expect.any(String) },
    { askedBy: 'admin', free: true, closedAt: null },
  ])
})

test('revisions end 30 days after delivery, or on the needed-by date if that is later', async () => {
  const plain = await aDeliveredOrder()
  const { customer } = plain
  const early = await aDeliveredOrder({ customer, neededBy: inDays(10) })
  for (const { id } of [plain, early]) await letTimePass(id, { hours: 30 * 24 + 1 })
  expect((await customer.post(revisions(plain.id), { text: 'Louder' })).error).toBe(
    'The time for revisions has ended.',
  )
  await must(customer.post(revisions(early.id), { text: 'Louder' }))
})

test('messages, revisions and tracking are in the export, and go with the account for good', async () => {
  const { id, customer } = await aDeliveredOrder({ package: 'deluxe', addOns: ['instrumental'] })
  await must(customer.post(thread(id), { text: 'A private word' }))
  await must(customer.post(revisions(id), { text: 'A private wish' }))
  await deliver(id)
  await must(
    (await admin()).post(`/api/orders/${id}/ship`, { carrier: 'UPS', trackingNumber: '1Z42' }),
  )
  const exported = (await customer.get('/api/users/export')).bytes.toString()
  for (const words of ['A private word', 'A private wish', '1Z42'])
    expect(exported).toContain(words)

  const leaving = { currentPassword: customer.password, giveUpExtras: true }
  await must(customer.post('/api/users/delete-account', leaving))
  for (const table of ['order_messages', 'revisions', 'parcels'])
    expect(await sql(`select 1 from ${table} where order_id = $1`, [id])).toEqual([])

  const boss = await admin()
  const afterwards = await Promise.all([
    boss.post(thread(id), { text: 'Are you there?' }),
    boss.post(`/api/orders/${id}/share`),
    boss.upload('/api/songs', audioFile('mp3'), { order: id }),
  ])
  expect(afterwards.map(({ status }) => status)).toEqual([409, 409, 409])
  expect(await isListed('instrumentals', id)).toBe(false)
  expect(await must(boss.get(`/api/orders/${id}/ticket`))).toMatchObject({
    warnings: [],
    upload: null,
  })
})
