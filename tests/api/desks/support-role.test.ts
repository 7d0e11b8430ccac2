import { expect, onTestFinished, test } from 'vitest'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { waitForMail } from '../../support/inbox.ts'
import { aDeliveredOrder, aPaidOrder } from '../../support/order-states.ts'
import { mailsAbout } from '../../support/orders.ts'
import { admin, artist, newEmail, support } from '../../support/people.ts'
import { shop } from '../../support/shop.ts'

const ticketOf = async (person, { id }) => must(person.get(`/api/orders/${id}/ticket`))
const labels = (list) => list.map(({ label }) => label)
const rowsOf = ({ sections }) => sections.flatMap(({ rows }) => rows)

test('an admin invites someone to support, and the mail says what that is', async () => {
  const [owner, email] = [await admin(), newEmail('support')]
  const { doc } = await must(owner.post('/api/users', { email, fullName: 'Dana', role: 'support' }))
  onTestFinished(() => must(owner.delete(`/api/users/${doc.id}`)))
  expect((await waitForMail(email)).text).toMatch(/support desk[^]*authenticator/)
})

test('support corrects an order and writes about it, and history and audit say who did', async () => {
  const [desk, order] = [await support(), await aPaidOrder({ package: 'deluxe' })]
  const path = `/api/orders/${order.id}`
  const { actions } = await ticketOf(desk, order)
  expect(labels(actions).sort()).toEqual([
    'Change the needed-by date',
    'Change the parcel address',
    'Correct the brief',
    'Send a message',
  ])
  const { shippingAddress } = await order.read()
  await must(desk.post(`${path}/brief`, { recipientName: 'Zoë' }))
  await must(
    desk.post(`${path}/details`, { shippingAddress: { ...shippingAddress, line1: '9 Elm Row' } }),
  )
  await must(desk.post(`${path}/messages`, { text: 'All corrected' }))

  const ticket = await ticketOf(await admin(), order)
  const byThem = ticket.history.rows.filter(({ text }) =>
    text?.startsWith('by Demo Support (support)'),
  )
  expect(labels(byThem)).toEqual([
    expect.stringMatching(/Brief/),
    expect.stringMatching(/address/i),
  ])
  expect(rowsOf(ticket)).toContainEqual(
    expect.objectContaining({ label: 'Demo Support (support)', text: 'All corrected' }),
  )
  const audited = await sql('select actor from audit_records where summary like $1', [
    `%${ticket.number}%`,
  ])
  expect(audited).toEqual([{ actor: desk.email }, { actor: desk.email }])

  for (const own of [`${path}/messages`, `/api/order-events?where[order][equals]=${order.id}`])
    expect(JSON.stringify(await must(order.customer.get(own)))).not.toContain('Demo Support')
})

test('support ships a parcel, and every link of their ticket opens for them', async () => {
  const [desk, owner] = [await support(), await admin()]
  const order = await aDeliveredOrder({ package: 'deluxe' })
  await must(owner.post(`/api/orders/${order.id}/refund`, { amount: 100, reason: 'Late' }))
  const ticket = await ticketOf(desk, order)
  expect(ticket.upload).toBeNull()
  expect(labels(rowsOf(ticket))).toContain('Refund')
  expect(labels(rowsOf(ticket))).not.toContain('Net')
  const links = [
    ...rowsOf(ticket).map(({ link }) => link),
    ...ticket.sections.map(({ track }) => track?.url),
  ]
  const inShop = links.filter((link) => link?.startsWith('/'))
  expect(inShop.length).toBeGreaterThan(3)
  for (const link of inShop) expect((await desk.get(link)).status, link).toBe(200)

  const ship = ticket.actions.find(({ label }) => label === 'Mark as shipped')
  await must(desk.post(ship.path, { ...ship.body, carrier: 'UPS' }))
  expect((await ticketOf(owner, order)).history.rows.at(-1)).toMatchObject({
    label: 'Parcel shipped',
    text: 'by Demo Support (support)',
  })

  const resend = ticket.actions.find(({ label }) => label.startsWith('Resend'))
  await must(desk.post(resend.path, resend.body))
  expect(await mailsAbout(order.id, 'song-ready')).toBe(2)
})

test('a ticket names no address once its parcel is called off', async () => {
  const [desk, order] = [await support(), await aPaidOrder({ package: 'deluxe' })]
  expect(labels(rowsOf(await ticketOf(desk, order)))).toContain('Ship to')
  await must((await admin()).post(`/api/orders/${order.id}/refund`, { reason: 'Called off' }))
  expect(labels(rowsOf(await ticketOf(desk, order)))).not.toContain('Ship to')
})

test('support sees neither an artist’s fee and mails nor the shop’s revenue', async () => {
  const [desk, owner, singer] = [await support(), await admin(), await artist()]
  const order = await aPaidOrder({ artistId: shop().accounts.artist.artistId })
  onTestFinished(() => must(owner.post(`/api/orders/${order.id}/cancel`, { reason: 'Test over' })))
  expect(labels(rowsOf(await ticketOf(owner, order)))).toContain('Fee')
  expect(labels(rowsOf(await ticketOf(desk, order)))).not.toContain('Fee')
  expect((await desk.get(`/api/users/${singer.id}`)).ok).toBe(false)
  expect((await desk.get(`/api/customers/${singer.id}`)).status).toBe(404)

  const { tallies, revenue } = await must(desk.get('/api/morning'))
  expect(revenue).toBeNull()
  expect(tallies.map(({ key }) => key)).toEqual([
    'late',
    'not-looked-at',
    'not-greeted',
    'messages',
    'parcels',
    'contact-messages',
    'answers',
  ])
  expect((await desk.get('/api/morning/refunds')).status).toBe(403)
})

test('the menu of the CMS offers support orders, customers and contact messages alone', async () => {
  const page = String((await (await support()).get('/cms')).bytes)
  const offered = new Set(page.match(/(?<=<a [^>]*href=")\/cms\/[\w/-]+/g))
  expect([...offered].sort()).toEqual([
    '/cms/account',
    '/cms/collections/contact-messages',
    '/cms/collections/orders',
    '/cms/customers',
  ])
})
