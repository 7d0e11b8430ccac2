import { randomUUID } from 'node:crypto'
import { expect, onTestFinished, test } from 'vitest'
import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { mailsTo, waitForMail } from '../../support/inbox.ts'
import { aDeliveredOrder, aPaidOrder, aPendingOrder } from '../../support/order-states.ts'
import { admin, newCustomer } from '../../support/people.ts'
import { control } from '../../support/shop.ts'

const ticketOf = async (order) => must((await admin()).get(`/api/orders/${order.id}/ticket`))
const labels = (ticket) => ticket.actions.map(({ label }) => label)

async function found(query) {
  const { docs } = await must(
    (await admin()).get(`/api/orders/search?${new URLSearchParams(query)}`),
  )
  return docs.map(({ id }) => id)
}

test('an admin finds an order by its number, customer, e-mail or recipient, as people type them', async () => {
  const mark = randomUUID().slice(0, 8)
  const customer = await newCustomer({ fullName: `Zoë Ångström ${mark}` })
  const order = await aPaidOrder({ customer, recipientName: `Бабушка 100% ${mark}` })
  const { number } = await order.read()
  const searches = [
    number,
    ` #${number.replace('-', '').toLowerCase()} `,
    `ÅNGSTRÖM ${mark}`,
    customer.email.toUpperCase(),
    `бабушка 100% ${mark}`,
  ]
  for (const search of searches) expect(await found({ search }), search).toEqual([order.id])
  expect(await found({ search: `Б%${mark}` })).toEqual([])
  expect(await found({ search: `' or 'no'='no' --` })).toEqual([])

  await must(customer.patch(`/api/users/${customer.id}`, { fullName: `李明 ${mark}` }))
  expect(await found({ search: `李明 ${mark}` })).toEqual([order.id])
  expect(await found({ search: `Ångström ${mark}` })).toEqual([])
})

test('filters narrow by status and package, and find what is past due', async () => {
  const customer = await newCustomer()
  const unpaid = await aPendingOrder({ customer, package: 'basic' })
  const slow = await aPaidOrder({ customer, package: 'premium' })
  const rush = await aPaidOrder({ customer, package: 'deluxe', addOns: ['rush'] })
  const search = customer.email
  expect(await found({ search, status: 'pending' })).toEqual([unpaid.id])
  expect(await found({ search, package: 'premium' })).toEqual([slow.id])
  expect(await found({ search, status: 'open' })).toEqual([rush.id, slow.id])
  await sql(`update orders set due_at = now() - interval '1 hour' where id = $1`, [slow.id])
  expect(await found({ search, status: 'late' })).toEqual([slow.id])
  expect((await ticketOf(slow)).warnings).toContain('This order is past its due date.')
})

test('the export opens safely in a spreadsheet, in dollars and without the story', async () => {
  const customer = await newCustomer({ fullName: '=HYPERLINK("x","y")' })
  await aPaidOrder({
    customer,
    recipientName: '@李, "Bo"',
    story: 'A private story',
    addOns: ['extra-verse'],
  })
  const { bytes } = await (
    await admin()
  ).get(`/api/orders/export?search=${encodeURIComponent(customer.email)}`)
  const [header, row, end] = bytes.toString().split('\r\n')
  expect(header).toMatch(/^\uFEFF"Order","Status","Customer"/)
  expect(row).toContain(`"Paid","'=HYPERLINK(""x"",""y"")","${customer.email}","'@李, ""Bo"""`)
  expect(row).toContain('"Premium Song, Extra Verse",64.99,64.99,0,')
  expect(row).not.toContain('private')
  expect(end).toBe('')
})

test('a ticket shows only what its status allows', async () => {
  const unpaid = await ticketOf(await aPendingOrder())
  expect([labels(unpaid), unpaid.upload]).toEqual([['Cancel order'], null])
  const paid = await ticketOf(await aPaidOrder())
  expect(labels(paid)).toEqual(
    expect.arrayContaining([expect.stringMatching(/^Start work for \w/), 'Refund', 'Cancel order']),
  )
  expect(paid.upload).toMatchObject({ replaces: false })
  const delivered = await ticketOf(await aDeliveredOrder())
  expect(labels(delivered)).toContain('Refund')
  expect(labels(delivered)).not.toContain('Cancel order')
  expect(delivered.upload).toMatchObject({ replaces: true })
})

test('the customer never sees internal notes or the reason for a refund', async () => {
  const order = await aPaidOrder()
  const staff = await admin()
  await must(staff.patch(`/api/orders/${order.id}`, { notes: 'Difficult to reach' }))
  await must(staff.post(`/api/orders/${order.id}/cancel`, { reason: 'Difficult to please' }))
  const history = await must(
    order.customer.get(`/api/order-events?where[order][equals]=${order.id}`),
  )
  expect(history.docs.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['place', 'pay', 'cancel']),
  )
  expect(JSON.stringify([history, await order.read()])).not.toContain('Difficult')
  expect(JSON.stringify(await ticketOf(order))).toContain('Difficult to please')
})

test('while mail is down a song is still delivered, the admin is warned, and the mail arrives later, once', async () => {
  const order = await aPaidOrder({ recipientName: '<b>Ann</b> & "Al"' })
  await waitForMail(order.customer.email, /receipt/i)
  await control('inbox/stop')
  onTestFinished(() => control('inbox/start'))
  await must((await admin()).upload('/api/songs', audioFile('mp3'), { order: order.id }))
  const warnings = async () => (await ticketOf(order)).warnings.join()
  await expect.poll(warnings).toContain('the customer must be notified manually')

  await control('inbox/start')
  const mail = await waitForMail(order.customer.email, 'Your song is ready')
  expect(mail.text).toContain('<b>Ann</b> & "Al"')
  expect(mail.html).not.toContain('<b>Ann')
  await expect.poll(warnings).toBe('')
  expect(await mailsTo(order.customer.email, 'Your song is ready')).toHaveLength(1)

  await must((await admin()).post('/api/notify-song-ready', { orderId: order.id }))
  await waitForMail(order.customer.email, 'Your song is ready', { count: 2 })
})
