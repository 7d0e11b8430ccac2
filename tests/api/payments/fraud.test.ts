import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { addDispute, blockedCheckout } from '../../support/fraud.ts'
import { waitForMail } from '../../support/inbox.ts'
import {
  mailsAbout,
  orderRequest,
  paidOrder,
  payments,
  readOrder,
  startCheckout,
} from '../../support/orders.ts'
import { admin, newCustomer } from '../../support/people.ts'
import { CARDS } from '../../support/simulator.ts'

const HELD = { status: 409, body: { errors: [{ code: 'held_for_review' }] } }

const throwawayCustomer = () => newCustomer({ email: `${randomUUID()}@mailinator.com` })

async function alertFor(orderId: string) {
  const { alerts } = await must(
    (await admin()).post('/api/security-monitor', { action: 'get_alerts' }),
  )
  return alerts.criticalFraud.find((alert) => alert.id === orderId)
}

test('a newcomer with a throw-away address pays after eight declined cards', async () => {
  const customer = await throwawayCustomer()
  const { orderId } = await startCheckout(customer)
  const retry = async () => (await must(customer.post(`/api/orders/${orderId}/checkout`))).sessionId
  for (let tries = 0; tries < 8; tries++) await payments().pay(await retry(), CARDS.declined)
  await payments().pay(await retry())

  await expect.poll(() => readOrder(customer, orderId)).toMatchObject({ status: 'paid' })
  expect(await alertFor(orderId)).toMatchObject({
    score: 50,
    riskLevel: 'high',
    autoBlocked: false,
    factors: [{ type: 'decline_velocity' }, { type: 'throwaway_mail' }, { type: 'new_account' }],
  })
})

test('someone whose cards Radar blocks on three orders is stopped before Stripe, and admins are told', async () => {
  const [customer, boss] = [await newCustomer(), await admin()]
  for (let tries = 0; tries < 3; tries++) {
    await payments().pay((await startCheckout(customer)).sessionId, CARDS.blocked)
  }
  const response = await customer.post('/api/create-checkout', orderRequest())
  expect(response).toMatchObject({
    ...HELD,
    error: expect.stringContaining('nothing has been charged'),
  })

  const [order] = (await must(customer.get('/api/orders?limit=1'))).docs
  expect(order.status).toBe('pending')
  expect(await sql('select 1 from checkouts where order_id = $1', [order.id])).toEqual([])
  expect(await alertFor(order.id)).toMatchObject({
    riskLevel: 'critical',
    autoBlocked: true,
    order: { recipientName: 'Mum', totalPrice: 4999 },
  })
  const mail = await waitForMail(boss.email, `Order ${order.number} was blocked`)
  expect(mail.text).toContain('Flagged by Stripe Radar')
})

test('a customer who has disputed two payments is blocked at the third', async () => {
  const customer = await newCustomer()
  for (const count of [1, 2]) {
    await paidOrder(customer, {}, CARDS.disputed)
    await expect
      .poll(() =>
        sql(`select 1 from fraud_signals where user_id = $1 and type = 'dispute'`, [customer.id]),
      )
      .toHaveLength(count)
  }
  expect(await customer.post('/api/create-checkout', orderRequest())).toMatchObject(HELD)
})

test('a blocked customer who keeps trying stays blocked, and admins get no further mail', async () => {
  const { customer, order } = await blockedCheckout()
  const told = await mailsAbout(order.id, 'fraud-blocked')
  expect(await customer.post(`/api/orders/${order.id}/checkout`)).toMatchObject(HELD)
  expect(await customer.post('/api/create-checkout', orderRequest())).toMatchObject(HELD)
  const mails = await sql(
    `select 1 from mails join orders on orders.id = order_id where user_id = $1 and kind = 'fraud-blocked'`,
    [customer.id],
  )
  expect(told).toBeGreaterThan(0)
  expect(mails).toHaveLength(told)
})

test('an admin unblocks an order once, and its customer is told and pays', async () => {
  const [{ customer, order }, boss] = [await blockedCheckout(), await admin()]
  const responses = await Promise.all(
    [1, 2, 3].map(() => boss.post(`/api/fraud-alerts/${order.id}/release`)),
  )
  expect(responses.map(({ status }) => status).sort()).toEqual([200, 409, 409])

  const mail = await waitForMail(customer.email, 'You can now pay')
  expect(mail.text).toContain(`/dashboard?order=${order.id}`)
  expect(
    await sql(
      `select actor from audit_records where action = 'fraud.release' and summary like $1`,
      [`%${order.number}`],
    ),
  ).toEqual([{ actor: boss.email }])
  const { sessionId } = await must(customer.post(`/api/orders/${order.id}/checkout`))
  await payments().pay(sessionId)
  await expect.poll(() => readOrder(customer, order.id)).toMatchObject({ status: 'paid' })
})

test('a lifted block covers further orders, until another dispute comes', async () => {
  const { customer, order } = await blockedCheckout()
  await must((await admin()).post(`/api/fraud-alerts/${order.id}/release`))
  expect(await customer.post('/api/create-checkout', orderRequest())).toMatchObject({ ok: true })
  await addDispute(customer)
  expect(await customer.post('/api/create-checkout', orderRequest())).toMatchObject(HELD)
})

test('the dashboard counts as blocked only the order that was', async () => {
  const boss = await admin()
  const scores = async () =>
    (await must(boss.post('/api/security-monitor', { action: 'get_metrics' }))).metrics.fraudScores
  const before = await scores()
  const { customer, order } = await blockedCheckout()
  await must(boss.post(`/api/fraud-alerts/${order.id}/release`))
  for (let more = 0; more < 3; more++) await paidOrder(customer)
  expect(await scores()).toMatchObject({
    critical: before.critical + 1,
    criticalNotBlocked: before.criticalNotBlocked + 3,
  })
})
