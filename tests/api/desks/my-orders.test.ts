import { expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { aDeliveredOrder, aPaidOrder, aPendingOrder } from '../../support/order-states.ts'
import { admin, newCustomer, visitor } from '../../support/people.ts'

test('the counts leave out unpaid orders, and the list leaves out discarded ones', async () => {
  const { customer } = await aDeliveredOrder({ title: 'The Lake' })
  await aPaidOrder({ customer })
  const refunded = await aPaidOrder({ customer })
  const discarded = await aPendingOrder({ customer })
  await aPendingOrder({ customer })
  for (const { id } of [refunded, discarded]) await must(customer.post(`/api/orders/${id}/cancel`))

  const { counts, orders } = await must(customer.get('/api/my-orders'))
  expect(counts).toEqual({ total: 3, inProgress: 1, completed: 1 })
  expect(orders.map(({ status, song }: any) => [status, song?.title])).toEqual([
    ['pending', undefined],
    ['cancelled', undefined],
    ['paid', undefined],
    ['completed', 'The Lake'],
  ])
})

test('a long list comes ten at a time, and a page past the end gives the last', async () => {
  const customer = await newCustomer()
  const oldest = await aPendingOrder({ customer })
  for (let count = 0; count < 10; count++) await aPendingOrder({ customer })
  expect((await must(customer.get('/api/my-orders'))).orders).toHaveLength(10)
  expect(await must(customer.get('/api/my-orders?page=99'))).toMatchObject({
    page: 2,
    totalPages: 2,
    orders: [{ id: oldest.id }],
  })
  expect((await customer.get('/api/my-orders?page=0')).error).toContain('must be a whole number')
})

test("an order's details are for its customer alone, without what staff wrote", async () => {
  const { id, customer } = await aPaidOrder()
  const staff = await admin()
  await must(staff.patch(`/api/orders/${id}`, { notes: 'for staff only' }))
  await must(staff.post(`/api/orders/${id}/refund`, { amount: 500, reason: 'for staff only' }))

  const details = await must(customer.get(`/api/my-orders/${id}`))
  expect(details.amountRefunded).toBe(500)
  expect(details.history.slice(0, 2)).toMatchObject([
    { summary: 'Order placed' },
    { summary: expect.stringContaining('Payment received') },
  ])
  expect(JSON.stringify(details)).not.toContain('for staff only')
  for (const [outsider, status] of [
    [visitor(), 401],
    [await newCustomer(), 404],
    [staff, 404],
  ] as const) {
    expect((await outsider.get(`/api/my-orders/${id}`)).status).toBe(status)
  }
})
