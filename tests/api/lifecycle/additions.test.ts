import { afterAll, beforeAll, expect, test } from 'vitest'
import { addTo, askToAdd, offersFor, payPage } from '../../support/additions.ts'
import { anAcceptedOrder } from '../../support/artists.ts'
import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { letTimePass } from '../../support/clock.ts'
import { sql } from '../../support/database.ts'
import { dashboardOf, earnedOn } from '../../support/desks.ts'
import { genreWith } from '../../support/diaries.ts'
import { linkIn, waitForMail } from '../../support/inbox.ts'
import { aPaidOrder } from '../../support/order-states.ts'
import { mailsAbout, payments } from '../../support/orders.ts'
import { admin } from '../../support/people.ts'
import { isListed } from '../../support/promises.ts'
import { waitFor } from '../../support/wait-for.ts'

const HOUR_MS = 3_600_000
const hoursLeft = ({ dueAt }) => Math.round((Date.parse(dueAt) - Date.now()) / HOUR_MS)
const kindsOffered = async (order) => (await offersFor(order)).offers.map(({ kind }) => kind)
const stripeSession = (id: string) => payments().stripe.checkout.sessions.retrieve(id)

let style: Awaited<ReturnType<typeof genreWith>>
beforeAll(async () => void (style = await genreWith({}, {})))
afterAll(() => style.close())

const accepted = (choices = {}, artist = style.artists[0]) =>
  anAcceptedOrder(artist, { package: 'basic', genre: style.genre, ...choices })

async function deliver({ id }, kind = 'song') {
  await must((await admin()).upload('/api/songs', audioFile('mp3'), { order: id, kind }))
}

async function refund({ id }, paymentId?: string) {
  await must((await admin()).post(`/api/orders/${id}/refund`, { paymentId, reason: 'Asked for' }))
}

/** Spares the wait for the job that talks to Stripe. */
const settle = ({ id }) => letTimePass(id, { hours: 0.01 })

async function expectReturned(order, sessionId: string) {
  expect((await payPage(order, sessionId)).state).toBe('refunded')
  expect(await mailsAbout(order.id, 'surplus-alert')).toBeGreaterThan(0)
  await settle(order)
  const { payment_intent, amount_total } = await stripeSession(sessionId)
  const given = () => payments().stripe.refunds.list({ payment_intent: payment_intent as string })
  await waitFor('the refund', async () => (await given()).data[0]?.amount === amount_total)
}

test('a bigger package costs the difference, comes sooner, and goes again with its money', async () => {
  const order = await accepted()
  const before = await order.read()
  const deluxe = (await offersFor(order)).offers.find(({ key }) => key === 'deluxe')
  expect(deluxe).toMatchObject({
    price: 12900 - 2499,
    changes: expect.arrayContaining(['A CD by post']),
  })
  expect(hoursLeft(deluxe)).toBe(72)
  const rush = (await offersFor(order)).offers.find(({ kind }) => kind === 'rush')
  expect(rush.changes.join()).toContain('corrected for 12 hours')

  const { paymentId } = await addTo(order, { package: 'deluxe', addOns: ['extra-verse'] })
  const after = await order.read()
  expect(after).toMatchObject({
    package: 'deluxe',
    addOns: ['extra-verse'],
    amountPaid: 12900 + 1500,
    terms: { revisions: null, needsShipping: true },
    shippingAddress: { country: 'US' },
  })
  expect(hoursLeft(after)).toBe(72)
  const mail = await waitForMail(
    style.artists[0].email,
    `More work and pay on order ${after.number}`,
  )
  expect(mail.text).toMatch(/You earn \$[\d.]+ more/)
  expect(await mailsAbout(order.id, 'addition-receipt')).toBe(1)
  expect((await askToAdd(order, { package: 'premium' })).error).toContain('no bigger')

  await refund(order, paymentId)
  const { status, lines, terms, dueAt } = before
  expect(await order.read()).toMatchObject({ package: 'basic', status, lines, terms, dueAt })
  expect(await mailsAbout(order.id, 'addition-undone')).toBe(1)
  const { text } = await waitForMail(order.customer.email, `A change to order ${after.number}`)
  expect(text).toMatch(/no longer includes: Upgrade to Deluxe[^]*You will now have the song by/)
})

test('rush is sold while it makes the song sooner, and shortens an open offer', async () => {
  const order = await aPaidOrder({ package: 'basic', genre: style.genre })
  await letTimePass(order.id, { hours: 12 })
  await addTo(order, { addOns: ['rush'] })
  expect(hoursLeft(await order.read())).toBe(48)
  const [offer] = await sql('select expires_at as "dueAt" from offers where order_id = $1', [
    order.id,
  ])
  expect(hoursLeft(offer)).toBe(4)

  const late = await accepted()
  await letTimePass(late.id, { hours: 5.5 * 24 })
  expect((await askToAdd(late, { addOns: ['rush'] })).error).toContain('already due as soon')
  const { dueAt } = await late.read()
  await addTo(late, { package: 'premium' })
  expect((await late.read()).dueAt).toBe(dueAt)
  await letTimePass(late.id, { hours: 24 })
  expect(await kindsOffered(late)).toEqual(['instrumental', 'print'])
})

test('rush is neither offered nor kept once the artist has no room for it', async () => {
  const artist = style.artists[1]
  const order = await accepted({}, artist)
  const { sessionId } = await must(askToAdd(order, { addOns: ['rush'] }))
  await artist.set({ songsPerWeek: 2 })
  expect(await kindsOffered(order)).not.toContain('rush')
  await expectReturned(order, sessionId)
  expect((await order.read()).terms.rush).toBe(false)
})

test('two tabs share one page, and a changed price or a bad choice opens none', async () => {
  const order = await accepted()
  const verse = { addOns: ['extra-verse'] }
  const [one, two] = await Promise.all([1, 2].map(() => must(askToAdd(order, verse))))
  expect(two.sessionId).toBe(one.sessionId)
  const more = await must(askToAdd(order, { addOns: ['extra-verse', 'instrumental'] }))
  expect((await stripeSession(one.sessionId)).status).toBe('expired')

  const repriced = await askToAdd(order, { ...verse, expectedTotal: 1000 })
  expect([repriced.status, repriced.error]).toEqual([409, expect.stringContaining('$15.00')])
  for (const bad of [
    {},
    { package: 'none' },
    { addOns: ['none'] },
    { tip: 5.5 },
    { ...verse, tip: 500 },
  ])
    expect((await askToAdd(order, bad)).status).toBe(400)

  await payPage(order, more.sessionId)
  expect((await askToAdd(order, verse)).error).toContain('already has')
  await payments().control(`/sessions/${one.sessionId}/reopen`)
  await expectReturned(order, one.sessionId)
})

test('a payment that comes after the song, or after a cancellation, goes back', async () => {
  const order = await accepted()
  const { sessionId } = await must(askToAdd(order, { addOns: ['extra-verse'] }))
  await deliver(order)
  await expectReturned(order, sessionId)
  expect(await order.read()).toMatchObject({ addOns: [], amountPaid: 2499, status: 'completed' })

  const gone = await aPaidOrder({ genre: style.genre, customer: order.customer })
  const page = await must(askToAdd(gone, { addOns: ['instrumental'] }))
  await must(gone.customer.post(`/api/orders/${gone.id}/cancel`, {}))
  await settle(gone)
  expect((await stripeSession(page.sessionId)).status).toBe('expired')
  expect((await askToAdd(gone, { addOns: ['instrumental'] })).status).toBe(409)
  await payments().control(`/sessions/${page.sessionId}/reopen`)
  await expectReturned(gone, page.sessionId)
})

test('a print after the CD has shipped gets a parcel of its own', async () => {
  const order = await accepted({ package: 'deluxe' })
  await deliver(order)
  const ship = async (trackingNumber: string) =>
    must((await admin()).post(`/api/orders/${order.id}/ship`, { carrier: 'UPS', trackingNumber }))
  await ship('1Z1')
  const { key, name } = (await offersFor(order)).offers.find(({ kind }) => kind === 'print')

  const first = await addTo(order, { addOns: [key] })
  expect((await stripeSession(first.sessionId)).shipping_address_collection).toBeFalsy()
  expect(await dashboardOf(order)).toMatchObject({
    stillOwed: [name],
    shipment: null,
    earlierParcels: [{ trackingNumber: '1Z1' }],
  })
  expect(await isListed('parcels', order.id)).toBe(true)
  await refund(order, first.paymentId)
  const undone = { stillOwed: [], shipment: { trackingNumber: '1Z1' }, earlierParcels: [] }
  expect(await dashboardOf(order)).toMatchObject(undone)
  expect(await isListed('parcels', order.id)).toBe(false)

  const second = await addTo(order, { addOns: [key] })
  await ship('1Z2')
  await refund(order, second.paymentId)
  expect(await dashboardOf(order)).toMatchObject({
    stillOwed: [],
    shipment: { trackingNumber: '1Z2' },
  })
})

test('an instrumental can be added after delivery, and is not owed once its dispute is lost', async () => {
  const order = await accepted()
  await deliver(order)
  const { sessionId } = await addTo(order, { addOns: ['instrumental'] })
  expect(await isListed('instrumentals', order.id)).toBe(true)
  await payments().control(`/sessions/${sessionId}/dispute`, { status: 'lost' })
  await waitFor('the loss', async () => (await order.read()).addOns.length === 0)
  expect(await dashboardOf(order)).toMatchObject({ status: 'completed', stillOwed: [] })
})

test('a tip follows delivery, within its limits, and outlasts a refund of the song', async () => {
  const [artist] = style.artists
  const order = await accepted()
  expect((await askToAdd(order, { tip: 500 })).error).toContain('once the song is delivered')
  await deliver(order)
  expect((await offersFor(order)).tipTo).toBe(artist.name)
  for (const tip of [0, 199, 50_001])
    expect((await askToAdd(order, { tip })).error).toBe('A tip can be from $2 to $500.')

  // Paid in another tab, with no word from Stripe yet.
  const turnOff = await payments().turnOn({ scope: order.id, webhooks: 'drop' })
  const { sessionId } = await must(askToAdd(order, { tip: 695 }))
  expect((await stripeSession(sessionId)).allow_promotion_codes).toBeFalsy()
  await payments().pay(sessionId)
  const again = await must(askToAdd(order, { tip: 695 }))
  await turnOff()
  expect(again).toMatchObject({ sessionId, url: expect.stringContaining('/payment-success') })
  await waitForMail(artist.email, 'A tip of $6.95')
  await refund(order)
  expect(await earnedOn(order)).toBe(695)
})

test('an admin sends the link, and an open page keeps nobody from deleting their account', async () => {
  const order = await accepted()
  const { customer } = order
  await deliver(order)
  const message = 'Here is the print that you asked about.'
  await must((await admin()).post(`/api/orders/${order.id}/additions/link`, { message }))
  const mail = await waitForMail(customer.email, 'Add to order', { containing: message })
  expect(linkIn(mail, 'part=add')).toContain(order.id)

  const { sessionId } = await must(askToAdd(order, { tip: 500 }))
  await must(customer.post('/api/users/delete-account', { currentPassword: customer.password }))
  await settle(order)
  expect((await stripeSession(sessionId)).status).toBe('expired')
})
