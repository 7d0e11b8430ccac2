import { beforeEach, expect, onTestFinished, test } from 'vitest'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { must } from '../../support/client.ts'
import { dashboardOf, earnedOn, ticketOf, toldToCustomer } from '../../support/desks.ts'
import { aPaidOrder } from '../../support/order-states.ts'
import { payments, readOrder } from '../../support/orders.ts'
import { admin } from '../../support/people.ts'
import { deliver, isListed } from '../../support/promises.ts'

let boss
beforeEach(async () => {
  boss = await admin()
})

/** A delivered order of $154, with a dispute that Stripe has reported. */
async function disputed(dispute = {}) {
  const order = await anAcceptedOrder(await artistWithLogin(), {
    package: 'deluxe',
    addOns: ['rush'],
  })
  await deliver(order.id)
  const turnOff = await payments().turnOn({ scope: order.id, webhooks: 'hold' })
  onTestFinished(turnOff)
  async function report(path, body) {
    const record = await payments().control(path, body)
    await payments().control('/webhooks/release', { scope: order.id })
    return record
  }
  const { id } = await report(`/sessions/${order.sessionId}/dispute`, dispute)
  return {
    ...order,
    move: (status, more = {}) => report(`/disputes/${id}`, { status, ...more }),
    read: () => readOrder(boss, order.id),
    async alerts() {
      const { rows } = (await ticketOf(order)).history
      return rows.map(({ label }) => label).filter((label) => /dispute|bank asks/.test(label))
    },
  }
}

async function netInExport(number) {
  const { bytes } = await boss.get(`/api/orders/export?search=${number}`)
  const [names, values] = String(bytes)
    .trim()
    .split(/\r?\n/)
    .map((line) => JSON.parse(`[${line.replace(/,(?=,|$)/g, ',null')}]`))
  return Math.round(values[names.indexOf('Net (USD)')] * 100)
}

async function revenue() {
  return (await must(boss.get('/api/morning'))).revenue.reduce((sum, day) => sum + day.cents, 0)
}

test('losing a part books that part everywhere, and neither cancels nor refunds', async () => {
  const order = await disputed({ amount: 2500 })
  const before = await revenue()
  await order.move('lost')

  const now = await order.read()
  expect(now).toMatchObject({ status: 'completed', amountLost: 2500, amountRefunded: 0 })
  expect((await payments().books(order.id)).refunds).toEqual([])
  expect((await order.customer.get(`/api/orders/${order.id}/download`)).ok).toBe(true)
  expect([before - (await revenue()), await netInExport(now.number)]).toEqual([2500, 12_900])
  expect(await earnedOn(order)).toBe(6450)
  expect((await dashboardOf(order)).moneyBack).toMatchObject({ reversed: 2500, refunded: 0 })

  await must(boss.post(`/api/orders/${order.id}/refund`, { reason: 'The rest' }))
  expect(await order.read()).toMatchObject({ status: 'cancelled', amountRefunded: 12_900 })
})

test('after losing it all, the export and the chart both net nothing', async () => {
  const order = await disputed()
  const before = await revenue()
  await order.move('lost')
  const { number, status, amountOwed } = await order.read()
  expect([status, amountOwed]).toEqual(['cancelled', 0])
  expect([before - (await revenue()), await netInExport(number)]).toEqual([15_400, 0])
})

test.each([
  ['resolution', { status: 'cancelled', dispute: 'lost', amountLost: 15_400 }],
  ['block', { status: 'completed', dispute: 'won', amountLost: 0 }],
])('one that is prevented by a %s is booked by where the money went', async (kind, expected) => {
  const order = await disputed({ status: 'prevented', case_type: kind })
  expect(await order.read()).toMatchObject(expected)
})

test('a part that is lost and then won comes back to the shop and the artist', async () => {
  const order = await disputed({ amount: 2500 })
  await order.move('lost')
  await order.move('won')
  expect(await order.read()).toMatchObject({ dispute: 'won', amountLost: 0, amountOwed: 0 })
  expect(await earnedOn(order)).toBe(7700)
})

test('a late win on the order that the loss cancelled starts no refund, and waits for an admin', async () => {
  const order = await disputed()
  await order.move('lost')
  await order.move('won')
  expect(await order.read()).toMatchObject({ status: 'cancelled', amountOwed: 15_400 })
  expect((await payments().books(order.id)).refunds).toEqual([])
  expect(await isListed('refunds', order.id)).toBe(true)

  const closing = { amount: 15_400, outcome: 'waived', reason: 'They kept the song' }
  await must(boss.post(`/api/orders/${order.id}/close-debt`, closing))
  expect(await order.read()).toMatchObject({ amountOwed: 0, amountRefunded: 0 })
  expect(await isListed('refunds', order.id)).toBe(false)
})

test.each([[[]], [['warning_closed']]])(
  'an inquiry that escalates after %j is reported again, and holds refunds',
  async (between) => {
    const order = await disputed({ status: 'warning_needs_response' })
    const canRefund = async () => (await ticketOf(order)).actions.some((a) => a.label === 'Refund')
    expect(await canRefund()).toBe(true)
    for (const status of [...between, 'needs_response']) await order.move(status)

    expect((await order.read()).dispute).toBe('open')
    expect(await canRefund()).toBe(false)
    const alerts = await order.alerts()
    expect([alerts[0], alerts.at(-1)]).toEqual([
      'A bank asks about a payment',
      'A payment is disputed',
    ])
  },
)

test('an appeal opens a lost dispute again, and is reported once', async () => {
  const order = await disputed({ amount: 2500 })
  for (const status of ['under_review', 'lost', 'appeal_needs_response', 'appeal_under_review'])
    await order.move(status)
  expect((await order.read()).dispute).toBe('open')
  expect(await order.alerts()).toEqual([
    'A payment is disputed',
    'A dispute was lost',
    'A dispute has gone to appeal',
  ])
})

test('what a dispute leaves of an order that was cancelled meanwhile is owed', async () => {
  const order = await aPaidOrder()
  const { id } = await payments().control(`/sessions/${order.sessionId}/dispute`, { amount: 1000 })
  await expect.poll(() => readOrder(boss, order.id)).toMatchObject({ dispute: 'open' })
  await must(boss.post(`/api/orders/${order.id}/cancel`))
  expect(await toldToCustomer(order, 'cancellation')).toEqual([
    expect.stringContaining('Your bank is looking into the payment'),
  ])
  expect((await order.read()).amountOwed).toBe(3999)

  await payments().control(`/disputes/${id}`, { status: 'won' })
  await expect.poll(order.read).toMatchObject({ amountOwed: 4999 })
})
