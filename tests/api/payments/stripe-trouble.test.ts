import { randomUUID } from 'node:crypto'
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { must } from '../../support/client.ts'
import { letTimePass } from '../../support/clock.ts'
import { runCommand } from '../../support/command-line.ts'
import { runJob, sql } from '../../support/database.ts'
import { dashboardOf } from '../../support/desks.ts'
import { waitForMail } from '../../support/inbox.ts'
import { aPaidOrder, aPendingOrder } from '../../support/order-states.ts'
import { payments } from '../../support/orders.ts'
import { admin } from '../../support/people.ts'
import { shopDir } from '../../support/shop.ts'
import { CARDS } from '../../support/simulator.ts'

let boss
beforeEach(async () => {
  boss = await admin()
})

const reconcile = () => boss.post('/api/reconcile-payments')
/** Of all calls to Stripe, only the one that lists events has this value. */
const EVENT_LIST = 'charge.dispute.closed'

async function openProblems(containing: string) {
  const { docs } = await must(boss.get('/api/payment-problems?where[resolved][equals]=false'))
  return docs.filter(({ summary, advice }) => `${summary} ${advice}`.includes(containing))
}

async function fault(settings) {
  const turnOff = await payments().turnOn(settings)
  onTestFinished(turnOff)
  return turnOff
}

describe('with Stripe unreachable after the buyer has come back', () => {
  async function unconfirmedOrder({ pays }) {
    const order = await aPendingOrder()
    await fault({ scope: order.id, webhooks: 'drop' })
    if (pays) await payments().pay(order.sessionId)
    const turnOff = await fault({ scope: order.id, api: 'down' })
    const { sessionId, customer } = order
    const verified = await must(
      customer.post('/api/verify-payment-and-create-order', { sessionId }),
    )
    expect(verified.state).toBe('unverified')
    return { ...order, turnOff }
  }

  test('the order is being confirmed, cannot be discarded, and is paid once Stripe is back', async () => {
    const order = await unconfirmedOrder({ pays: true })
    const { customer, id } = order
    expect(await dashboardOf(order)).toMatchObject({ status: 'pending', confirmingPayment: true })
    const refusals = [
      await customer.post(`/api/orders/${id}/cancel`, { unpaidOnly: true }),
      await customer.post('/api/users/delete-account', { currentPassword: customer.password }),
    ]
    for (const { error } of refusals) expect(error).toContain('confirming your payment')

    await order.turnOff()
    await letTimePass(id, { hours: 1 })
    expect(await dashboardOf(order)).toMatchObject({ status: 'paid', confirmingPayment: false })
  })

  test('an order that turns out unpaid can be paid or discarded again', async () => {
    const order = await unconfirmedOrder({ pays: false })
    await order.turnOff()
    await letTimePass(order.id, { hours: 1 })
    expect(await dashboardOf(order)).toMatchObject({ status: 'pending', confirmingPayment: false })
    await must(order.customer.post(`/api/orders/${order.id}/cancel`))
  })
})

test("a payment with no order is reported by the shop's id, whatever address it led to", async () => {
  const { id } = await aPendingOrder()
  const [{ metadata }] = (await payments().books(id)).sessions
  async function payElsewhere(shopId) {
    const session = await payments().stripe.checkout.sessions.create({
      mode: 'payment',
      success_url: 'https://old-address.example.com/payment-success',
      metadata: { checkoutId: randomUUID(), shopId },
      line_items: [
        {
          quantity: 1,
          price_data: { currency: 'usd', unit_amount: 700, product_data: { name: 'A song' } },
        },
      ],
    })
    await payments().pay(session.id, CARDS.pays, { email: 'buyer@example.com' })
    await must(reconcile())
    return (await payments().stripe.checkout.sessions.retrieve(session.id)).payment_intent
  }

  expect(await openProblems(await payElsewhere(randomUUID()))).toEqual([])
  const ours = await payElsewhere(metadata.shopId)
  const [problem] = await openProblems(ours)
  await waitForMail(boss.email, 'A payment has no order', { containing: ours })
  const { tallies } = await must(boss.get('/api/morning'))
  expect(tallies.find(({ key }) => key === 'payment-problems').count).toBeGreaterThan(0)
  await must(boss.patch(`/api/payment-problems/${problem.id}`, { resolved: true }))
  expect(await openProblems(ours)).toEqual([])
})

test('a revoked key is reported once, and resolved when a key works again', async () => {
  const mails = async () =>
    (await sql(`select 1 from mails where kind = 'stripe-key-alert' and "to" = $1`, [boss.email]))
      .length
  const before = await mails()
  const turnOff = await fault({ scope: EVENT_LIST, api: 'key-revoked' })
  for (let run = 0; run < 2; run++) expect((await reconcile()).status).toBe(503)
  expect(await openProblems("does not accept the shop's key")).toHaveLength(1)
  expect(await mails()).toBe(before + 1)

  await turnOff()
  await must(reconcile())
  expect(await openProblems("does not accept the shop's key")).toEqual([])
})

test('a key that may not refund is reported when it is used, and by the doctor', async () => {
  const order = await aPaidOrder()
  await fault({ api: 'key-restricted', request: 'POST /v1/refunds' })
  await must(boss.post(`/api/orders/${order.id}/refund`, { reason: 'Goodwill', amount: 100 }))
  expect(await openProblems('lacks a permission')).toHaveLength(1)

  const { stdout, code } = await runCommand(['doctor'], { DATA_DIR: shopDir() })
  expect(stdout).toMatch(/^FAIL +Permissions .*these permissions: Charges and Refunds: write\.$/m)
  expect(code).toBe(1)
})

test('an event that keeps failing is reported, and resolved once it is taken in', async () => {
  const order = await aPendingOrder()
  await fault({ scope: order.id, webhooks: 'drop' })
  const turnOff = await fault({ scope: order.id, api: 'down' })
  await payments().pay(order.sessionId)
  const { events } = await payments().books(order.id)
  const { id } = events.find(({ type }) => type === 'checkout.session.completed')
  for (let run = 0; run < 3; run++) await must(reconcile())
  expect(await openProblems(id)).toHaveLength(1)

  await turnOff()
  await must(reconcile())
  expect([await openProblems(id), (await order.read()).status]).toEqual([[], 'paid'])
})

test('the job leaves Stripe alone for a quarter of an hour when nobody is paying', async () => {
  const order = await aPendingOrder()
  await fault({ scope: order.id, webhooks: 'drop' })
  await runJob('reconcile-payments')
  await sql(
    `update checkouts set created_at = created_at - interval '11 minutes' where status = 'open'`,
  )
  await payments().pay(order.sessionId)
  await runJob('reconcile-payments')
  expect((await order.read()).status).toBe('pending')

  await sql(`update payload_kv set data = $1 where key = 'stripe-reconciled-at'`, [
    { at: Date.now() - 15 * 60_000 },
  ])
  await runJob('reconcile-payments')
  expect((await order.read()).status).toBe('paid')
})
