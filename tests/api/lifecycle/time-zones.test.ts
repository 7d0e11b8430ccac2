import { expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { dashboardOf, ticketOf, ticketRows, toldToCustomer } from '../../support/desks.ts'
import { aDeliveredOrder, aPaidOrder } from '../../support/order-states.ts'
import { orderRequest } from '../../support/orders.ts'
import { admin, newCustomer, visitor } from '../../support/people.ts'
import { inDays, withSettings } from '../../support/promises.ts'

/** At any moment these two are on different days, so at least one differs from UTC. */
const [AHEAD, BEHIND] = ['Pacific/Kiritimati', 'Pacific/Pago_Pago']

const longDay = (moment, timeZone) =>
  new Date(moment).toLocaleDateString('en-US', { dateStyle: 'long', timeZone })
const plainDay = (moment, timeZone) => new Date(moment).toLocaleDateString('sv', { timeZone })

test.each([AHEAD, BEHIND])('a buyer in %s is told their own days', async (timeZone) => {
  const order = await aDeliveredOrder({ timeZone, package: 'deluxe', neededBy: inDays(90) })
  const { paidAt, dueAt, revisionStanding, ...shown } = await dashboardOf(order)
  const [receipt] = await toldToCustomer(order, 'receipt')
  expect(receipt).toContain(`You will have it by ${longDay(dueAt, timeZone)}.`)
  expect(receipt).toContain(`there by ${longDay(Date.parse(dueAt) + 3 * 86_400_000, timeZone)}.`)
  expect(receipt).toContain(longDay(paidAt, timeZone))
  expect(shown.timeZone).toBe(timeZone)
  expect(plainDay(revisionStanding.until, timeZone)).toBe(inDays(90))
  const certificate = await must(order.customer.get(`/api/orders/${order.id}/certificate`))
  expect(certificate.timeZone).toBe(timeZone)
  expect(JSON.stringify(await ticketOf(order))).toContain(longDay(dueAt, timeZone).split(',')[0])
  expect(String(await ticketRows(order, 'Customer'))).toContain('Promised for: ')
})

test('a zone must be a name, and a date is past once it has ended there', async () => {
  const customer = await newCustomer()
  const order = (orderDetails) =>
    customer.post('/api/create-checkout', orderRequest({ orderDetails }))
  for (const timeZone of ['Mars/Olympus', '+02:00', 7])
    expect((await order({ timeZone })).error).toContain('must be a name')
  const neededBy = plainDay(Date.now(), BEHIND)
  expect((await order({ neededBy, timeZone: AHEAD })).error).toBe('That date is in the past')
  await must(order({ neededBy, timeZone: BEHIND }))
})

test("the shop's zone cuts the chart's days, and serves tickets, exports and orders that name none", async () => {
  const boss = await admin()
  expect((await boss.post('/api/globals/shop-settings', { timeZone: 'Soon' })).status).toBe(400)
  await withSettings({ timeZone: 'America/Los_Angeles' }, async () => {
    const order = await aPaidOrder()
    const { number, timeZone } = await dashboardOf(order)
    expect(timeZone).toBe('America/Los_Angeles')

    const day = inDays(-10)
    const taken = async () =>
      (await must(boss.get('/api/morning'))).revenue.find((each) => each.day === day).cents
    const before = await taken()
    await sql(
      `with moved as (update orders set paid_at = $1::timestamp at time zone $2 where id = $3 returning id, paid_at)
      update checkouts set paid_at = moved.paid_at from moved where order_id = moved.id`,
      [`${day} 21:44`, timeZone, order.id],
    )
    expect(await taken()).toBe(before + 4999)

    const csv = (await boss.get(`/api/orders/export?search=${number}`)).bytes.toString()
    expect(csv).toMatch(/Paid \(UTC\).*Paid \(Los Angeles time\)/)
    expect(csv).toContain(`${day} 21:44:00`)
    expect((await ticketOf(order)).history.rows[0].timeZone).toBe(timeZone)
  })
})

test('the catalogue says where parcels go', async () => {
  expect((await must(visitor().get('/api/catalogue'))).shipsTo).toEqual(['United States'])
})
