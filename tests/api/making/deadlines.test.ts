import { expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { letTimePass } from '../../support/clock.ts'
import { runJob, sql } from '../../support/database.ts'
import { waitForMail } from '../../support/inbox.ts'
import { aPaidOrder, aPendingOrder } from '../../support/order-states.ts'
import { orderRequest, payments } from '../../support/orders.ts'
import { admin, artist, newCustomer, visitor } from '../../support/people.ts'
import {
  anOrderInProgress,
  deliver,
  inDays,
  isListed,
  subjectsTo,
  withSettings,
} from '../../support/promises.ts'
import { CARDS } from '../../support/simulator.ts'

const refundsOf = (id: string) => sql('select amount::int from refunds where order_id = $1', [id])

test('the needed-by date reaches the order and its ticket, and a bad one is refused', async () => {
  const { id, customer, read } = await aPaidOrder({ neededBy: inDays(0) })
  expect((await read()).neededBy).toBe(inDays(0))
  expect(JSON.stringify(await must((await admin()).get(`/api/orders/${id}/ticket`)))).toContain(
    'Needed by',
  )
  for (const [neededBy, message] of [
    [inDays(-2), 'in the past'],
    [inDays(800), 'within two years'],
    ['2027-02-30', 'enter the date'],
    ['soon', 'enter the date'],
  ]) {
    const response = await customer.post(
      '/api/create-checkout',
      orderRequest({ orderDetails: { neededBy } }),
    )
    expect([response.status, response.error]).toEqual([400, expect.stringContaining(message)])
  }
})

test('while orders are paused nobody can start to pay, and afterwards they can', async () => {
  const { id, customer } = await aPendingOrder()
  await withSettings({ ordersPaused: true, pauseNote: 'Back on Monday.' }, async () => {
    const notice = 'We are not taking new orders just now. Back on Monday.'
    expect((await must(visitor().get('/api/catalogue'))).pause).toBe(notice)
    expect((await customer.post('/api/create-checkout', orderRequest())).error).toBe(notice)
    expect((await customer.post(`/api/orders/${id}/checkout`)).error).toBe(notice)
  })
  await must(customer.post(`/api/orders/${id}/checkout`))
})

test('rush is neither shown nor sold while no artist has room', async () => {
  const [boss, customer] = [await admin(), await newCustomer()]
  const onSale = async () =>
    (await must(visitor().get('/api/catalogue'))).addOns.map(({ key }) => key)
  const working = await sql(
    'select id from artists where id not in (select artist_id from artist_workloads where not availability)',
  )
  const setAll = (availability: boolean) =>
    Promise.all(
      working.map(({ id }) => must(boss.patch(`/api/artists/${id}/workload`, { availability }))),
    )
  try {
    await setAll(false)
    expect(await onSale()).not.toContain('rush')
    const refused = await customer.post('/api/create-checkout', orderRequest({ addOns: ['rush'] }))
    expect([refused.status, refused.body.errors[0].code]).toEqual([409, 'rush_unavailable'])
    expect(await isListed('unassigned', (await aPaidOrder({ customer })).id)).toBe(true)
  } finally {
    await setAll(true)
  }
  expect(await onSale()).toContain('rush')
})

test('the artist is reminded a day ahead and admins are alerted after, once for each due date', async () => {
  const [boss, maker] = [await admin(), await artist()]
  const { id, customer } = await anOrderInProgress({ package: 'deluxe' })
  const told = async () => ({
    reminders: (await subjectsTo(maker.email, id, 'due-reminder')).length,
    alerts: (await subjectsTo(boss.email, id, 'due-late')).length,
    soon: await isListed('due-soon', id),
    late: await isListed('late', id),
  })
  await letTimePass(id, { hours: 47 })
  expect(await told()).toEqual({ reminders: 0, alerts: 0, soon: false, late: false })
  await letTimePass(id, { hours: 2 })
  expect(await told()).toEqual({ reminders: 1, alerts: 0, soon: true, late: false })
  await letTimePass(id, { hours: 24 })
  await runJob('watch-due-date', { orderId: id, alarm: 'late' })
  expect(await told()).toEqual({ reminders: 1, alerts: 1, soon: false, late: true })

  await deliver(id)
  await must(customer.post(`/api/orders/${id}/revisions`, { text: 'Softer' }))
  await letTimePass(id, { hours: 49 })
  await deliver(id)
  await letTimePass(id, { hours: 48 })
  expect(await told()).toEqual({ reminders: 2, alerts: 1, soon: false, late: false })
})

test('a late rush order gives back what was paid for rush, once', async () => {
  const { id, sessionId, customer, read } = await aPendingOrder({ addOns: ['rush'] })
  await payments().pay(sessionId, CARDS.pays, { promotionCode: 'WELCOME10' })
  await must(customer.post('/api/verify-payment-and-create-order', { sessionId }))
  await letTimePass(id, { hours: 49 })
  expect(await refundsOf(id)).toEqual([])

  await deliver(id)
  await waitForMail(customer.email, '', { containing: 'giving back the rush fee' })
  await runJob('refund-late-rush', { orderId: id })
  expect(await refundsOf(id)).toEqual([{ amount: 2250 }])
  expect(await read()).toMatchObject({
    status: 'completed',
    amountPaid: 6749,
    amountRefunded: 2250,
  })
})

test('rush is not refunded for a late revision, with the setting off, or if that would cancel the order', async () => {
  const boss = await admin()
  const onTime = await anOrderInProgress({ addOns: ['rush'] })
  const { customer } = onTime
  async function deliverLate({ id }: { id: string }) {
    await letTimePass(id, { hours: 100 })
    await deliver(id)
    await letTimePass(id, { hours: 0 })
    return refundsOf(id)
  }
  await deliver(onTime.id)
  await must(customer.post(`/api/orders/${onTime.id}/revisions`, { text: 'Softer' }))
  expect(await deliverLate(onTime)).toEqual([])

  await withSettings({ refundLateRush: false }, async () => {
    expect(await deliverLate(await anOrderInProgress({ customer, addOns: ['rush'] }))).toEqual([])
  })

  const refunded = await anOrderInProgress({ customer, addOns: ['rush'] })
  await must(boss.post(`/api/orders/${refunded.id}/refund`, { amount: 6000, reason: 'Sorry' }))
  expect(await deliverLate(refunded)).toEqual([{ amount: 6000 }])
  expect(await subjectsTo(boss.email, refunded.id, 'late-rush-alert')).toHaveLength(1)
})
