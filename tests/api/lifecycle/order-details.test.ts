import { afterAll, beforeAll, expect, test } from 'vitest'
import { NEW_ADDRESS } from '../../support/additions.ts'
import { anAcceptedOrder } from '../../support/artists.ts'
import { must } from '../../support/client.ts'
import { dashboardOf, ticketOf } from '../../support/desks.ts'
import { genreWith } from '../../support/diaries.ts'
import { waitForMail } from '../../support/inbox.ts'
import { aDeliveredOrder, aPaidOrder, aPendingOrder } from '../../support/order-states.ts'
import { mailsAbout } from '../../support/orders.ts'
import { admin } from '../../support/people.ts'

const DAY_MS = 24 * 3_600_000
const inDays = (days: number) => new Date(Date.now() + days * DAY_MS).toJSON().slice(0, 10)
const change = ({ id, customer }, body: object) => customer.post(`/api/orders/${id}/details`, body)

let style: Awaited<ReturnType<typeof genreWith>>
beforeAll(async () => void (style = await genreWith({})))
afterAll(() => style.close())

test('a customer who moves house corrects the address until the parcel ships', async () => {
  const order = await aDeliveredOrder({ package: 'deluxe', genre: style.genre })
  const owner = await admin()
  const shipAction = async () =>
    (await ticketOf(order)).actions.find(({ label }) => label === 'Mark as shipped')
  const [earlier, { shippingAddress: first }] = [await shipAction(), await order.read()]

  const abroad = await change(order, { shippingAddress: { ...NEW_ADDRESS, country: 'KP' } })
  expect([abroad.status, abroad.error]).toEqual([400, expect.stringContaining('only to')])
  const cityless = await change(order, { shippingAddress: { ...NEW_ADDRESS, city: ' ' } })
  expect(cityless.error).toBe('City is required')
  const typed = { shippingAddress: { ...NEW_ADDRESS, country: ' us', line2: '' } }
  for (const body of [typed, typed])
    await must(change(order, { ...body, seen: { shippingAddress: first } }))
  expect((await order.read()).shippingAddress).toEqual(NEW_ADDRESS)
  expect(await mailsAbout(order.id, 'address-changed')).toBe(1)
  expect((await dashboardOf(order)).history.at(-1).summary).toBe('Parcel address changed')

  const elsewhere = { shippingAddress: { ...NEW_ADDRESS, line1: '1 Elm Street' } }
  const stale = await change(order, { ...elsewhere, seen: { shippingAddress: first } })
  expect([stale.status, stale.error]).toEqual([409, expect.stringContaining('9 Harbor Lane')])

  const toOldHouse = await owner.post(earlier.path, { ...earlier.body, carrier: 'UPS' })
  expect([toOldHouse.status, toOldHouse.error]).toEqual([409, expect.stringContaining('address')])
  await must(owner.post(earlier.path, { ...(await shipAction()).body, carrier: 'UPS' }))
  expect((await change(order, elsewhere)).error).toContain('already been shipped')
})

test('details are refused where there is nothing to change', async () => {
  const order = await aPaidOrder({ genre: style.genre })
  const both = await change(order, { shippingAddress: NEW_ADDRESS, neededBy: inDays(20) })
  expect(both.error).toContain('no parcel')
  expect((await order.read()).neededBy).toBeNull()
  for (const body of [{}, { neededBy: inDays(-3) }, { neededBy: 'soon' }])
    expect((await change(order, body)).status).toBe(400)
  const unpaid = await aPendingOrder({ customer: order.customer, genre: style.genre })
  expect((await change(unpaid, { neededBy: inDays(20) })).status).toBe(409)
})

test('a day that cannot be met is taken with an honest word, and the artist is told', async () => {
  const order = await anAcceptedOrder(style.artists[0], { package: 'basic', genre: style.genre })
  const { dueAt } = await order.read()
  const saved = await must(change(order, { neededBy: inDays(2) }))
  expect(saved).toMatchObject({
    dueAt,
    warning: expect.stringContaining('cannot promise the song'),
  })
  expect((await dashboardOf(order)).dateWarning).toBe(saved.warning)
  expect((await ticketOf(order)).warnings).toContain(saved.warning)
  expect(await mailsAbout(order.id, 'date-changed')).toBe(1)

  expect((await change(order, { neededBy: inDays(9), seen: { neededBy: null } })).status).toBe(409)
  const byStaff = { id: order.id, customer: await admin() }
  expect((await must(change(byStaff, { neededBy: inDays(30) }))).warning).toBeNull()
  expect(await mailsAbout(order.id, 'needed-by-changed')).toBe(1)
})

test('a "no hurry" order follows its day forward as far as can be kept, and never back', async () => {
  const [artist] = style.artists
  const choices = { genre: style.genre, noHurry: true, neededBy: inDays(60), timeZone: 'UTC' }
  const order = await anAcceptedOrder(artist, choices)
  const revealAt = `${inDays(60)}T09:00:00.000Z`
  await must(order.customer.post(`/api/orders/${order.id}/share`, { revealAt }))
  const dueAfter = async (days: number) =>
    (await must(change(order, { neededBy: inDays(days) }))).dueAt.slice(0, 10)

  expect(await dueAfter(30)).toBe(inDays(23))
  expect(await dueAfter(90)).toBe(inDays(23))
  const { dueAt, warning, notes } = await must(change(order, { neededBy: inDays(2) }))
  expect(dueAt.slice(0, 10)).toBe(inDays(5))
  expect(warning).toContain('cannot promise')
  expect(notes.join()).toContain('The gift page still opens on')
  await waitForMail(artist.email, 'An earlier due date')
})

test('after delivery only staff can stretch the time for revisions by moving the day', async () => {
  const order = await aDeliveredOrder({ genre: style.genre, neededBy: inDays(50), timeZone: 'UTC' })
  const until = async () => (await dashboardOf(order)).revisionStanding.until.slice(0, 10)
  const { notes } = await must(change(order, { neededBy: inDays(300) }))
  expect(notes).toEqual([expect.stringContaining('revisions stays as it was')])
  await must(change(order, { neededBy: null }))
  expect(await until()).toBe(inDays(50))
  await must(change({ id: order.id, customer: await admin() }, { neededBy: inDays(80) }))
  expect(await until()).toBe(inDays(80))
})
