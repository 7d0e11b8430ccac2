import Stripe from 'stripe'
import { beforeEach, describe, expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { runJob, sql } from '../../support/database.ts'
import { waitForMail } from '../../support/inbox.ts'
import { mailsAbout, paidOrder, payments, readOrder, startCheckout } from '../../support/orders.ts'
import { admin, newCustomer, visitor } from '../../support/people.ts'
import { shop } from '../../support/shop.ts'
import { CARDS } from '../../support/simulator.ts'

let customer, orderId, sessionId
beforeEach(async () => {
  customer = await newCustomer()
  ;({ orderId, sessionId } = await startCheckout(customer))
})

const order = () => readOrder(customer, orderId)
const webhooks = (mode) => payments().turnOn({ scope: orderId, webhooks: mode })
const verify = (id = sessionId) =>
  must(visitor().post('/api/verify-payment-and-create-order', { sessionId: id }))
const reconcile = async () => must((await admin()).post('/api/reconcile-payments'))
const adminIsTold = async (subject) =>
  waitForMail((await admin()).email, subject, { containing: (await order()).number })

describe('a payment', () => {
  test('makes the order paid and brings a receipt, even if the tab is closed', async () => {
    await payments().pay(sessionId)
    const paid = await order()
    expect(paid).toMatchObject({
      status: 'paid',
      amountPaid: 4999,
      paymentCard: 'Visa ending in 4242',
    })
    expect(Date.parse(paid.dueAt) - Date.parse(paid.paidAt)).toBe(5 * 86_400_000)
    await waitForMail(customer.email, paid.number, { containing: 'Premium Song: $49.99' })
  })

  test('counts once when repeated webhooks, the success page and reconciliation race', async () => {
    await webhooks('repeat')
    await Promise.all([payments().pay(sessionId), verify(), verify(), reconcile(), verify()])
    expect((await verify()).success).toBe(true)
    expect(await mailsAbout(orderId, 'receipt')).toBe(1)
    expect(
      await sql(`select 1 from order_events where order_id = $1 and type = 'pay'`, [orderId]),
    ).toHaveLength(1)
  })

  test('is found with no webhook and no returning customer', async () => {
    await webhooks('drop')
    await payments().pay(sessionId)
    await runJob('reconcile-payments')
    expect((await order()).status).toBe('paid')
  })

  test('is not undone by late word of a declined card and an expired session', async () => {
    await webhooks('hold')
    await payments().pay(sessionId, CARDS.declined)
    await payments().control(`/sessions/${sessionId}/expire`)
    const retry = await must(customer.post(`/api/orders/${orderId}/checkout`))
    await payments().pay(retry.sessionId)
    await payments().control('/webhooks/release', { scope: orderId, reversed: true })

    expect((await order()).status).toBe('paid')
    expect(await mailsAbout(orderId, 'receipt')).toBe(1)
  })

  test('whose webhook the shop could not handle is confirmed when Stripe sends it again', async () => {
    const turnOff = await payments().turnOn({ scope: orderId, api: 'down' })
    await payments().pay(sessionId)
    expect((await order()).status).toBe('pending')
    expect(await verify()).toMatchObject({ success: false, state: 'unverified' })
    await turnOff()
    await expect.poll(order).toMatchObject({ status: 'paid' })
  })

  test.each([
    [{ amount_subtotal: 100, amount_total: 100 }],
    [{ amount_total: 100 }],
    [{ currency: 'eur' }],
  ])('of %o pays for nothing and is given back', async (changes) => {
    await payments().control(`/sessions/${sessionId}/alter`, changes)
    await payments().pay(sessionId)
    await reconcile()

    expect(await order()).toMatchObject({ status: 'pending', amountPaid: 0 })
    const { charged, refunded } = await payments().books(orderId)
    expect([charged, refunded]).toEqual(Array(2).fill(changes.amount_total ?? 4999))
    await adminIsTold('did not match')
  })

  test('made twice is refunded once, by itself, and both customer and admins are told', async () => {
    await payments().control(`/sessions/${sessionId}/expire`)
    const retry = await must(customer.post(`/api/orders/${orderId}/checkout`))
    await payments().control(`/sessions/${sessionId}/reopen`)
    await Promise.all([payments().pay(sessionId), payments().pay(retry.sessionId)])

    await expect
      .poll(() => payments().books(orderId))
      .toMatchObject({ charged: 9998, refunded: 4999 })
    expect(await order()).toMatchObject({ status: 'paid', amountPaid: 4999, amountRefunded: 0 })
    await waitForMail(customer.email, 'A refund of $49.99', { containing: 'second payment' })
    await adminIsTold('A second payment')
  })

  test('for an order that was discarded while Stripe was down is refunded', async () => {
    const turnOff = await payments().turnOn({ scope: orderId, api: 'down' })
    await must(customer.post(`/api/orders/${orderId}/cancel`))
    await payments().pay(sessionId)
    await turnOff()
    await reconcile()

    expect(await verify()).toMatchObject({ success: false, state: 'refunded' })
    expect(await payments().books(orderId)).toMatchObject({ charged: 4999, refunded: 4999 })
    expect((await order()).status).toBe('cancelled')
    await adminIsTold('after the order was cancelled')
  })

  test('whose record the shop has lost is brought to the admins', async () => {
    await sql('delete from checkouts where order_id = $1', [orderId])
    await payments().pay(sessionId)
    const containing = (await payments().books(orderId)).sessions[0].payment_intent
    await waitForMail((await admin()).email, 'A payment has no order', { containing })
  })

  test("that Radar or the card's bank doubts is brought to the admins", async () => {
    await payments().pay(sessionId, CARDS.elevatedRisk)
    await payments().control(`/sessions/${sessionId}/fraud-warning`)
    await adminIsTold('asks you to review')
    await adminIsTold('reports a payment as fraud')
  })
})

describe('the success page', () => {
  test('confirms the payment for a visitor who is not logged in, and tells nothing personal', async () => {
    await webhooks('drop')
    await payments().pay(sessionId)
    const response = await verify()
    const { number, dueAt } = await order()
    expect(response).toEqual({
      success: true,
      state: 'paid',
      orderId,
      order: {
        number,
        dueAt,
        dueDay: dueAt.slice(0, 10),
        currency: 'usd',
        amountPaid: 4999,
        draftId: null,
      },
    })
  })

  test('tells an unpaid, an expired and an unknown session apart', async () => {
    await payments().pay(sessionId, CARDS.declined)
    expect(await verify()).toMatchObject({ success: false, state: 'unpaid' })
    await payments().control(`/sessions/${sessionId}/expire`)
    expect(await verify()).toMatchObject({ success: false, state: 'expired' })
    expect(await verify('cs_test_none')).toMatchObject({
      success: false,
      error: 'Invalid payment session',
    })
  })
})

test('a webhook is believed only if Stripe signed it lately, and even then Stripe is asked', async () => {
  const object = { id: sessionId, object: 'checkout.session', payment_status: 'paid' }
  const payload = JSON.stringify({
    id: `evt_${orderId}`,
    object: 'event',
    type: 'checkout.session.completed',
    data: { object },
  })
  async function send(signing) {
    const signature = Stripe.webhooks.generateTestHeaderString({
      payload,
      secret: shop().webhookSecret,
      ...signing,
    })
    return (await visitor().post('/api/stripe-webhook', payload, { 'stripe-signature': signature }))
      .status
  }

  expect((await visitor().post('/api/stripe-webhook', payload)).status).toBe(400)
  expect(await send({ secret: 'whsec_other' })).toBe(400)
  expect(await send({ timestamp: Math.floor(Date.now() / 1000) - 600 })).toBe(400)
  expect(await send({})).toBe(200)
  expect((await order()).status).toBe('pending')
})

test('an abandoned order expires after three days, and a younger or a paid one stays', async () => {
  const [younger, paid] = [await startCheckout(customer), await paidOrder(customer)]
  await sql(`update orders set created_at = now() - interval '73 hours' where id = any($1)`, [
    [orderId, paid.id],
  ])
  await sql(`update checkouts set expires_at = now() where order_id = any($1)`, [
    [orderId, younger.orderId],
  ])
  await reconcile()

  expect((await order()).status).toBe('cancelled')
  expect((await payments().books(orderId)).sessions).toMatchObject([{ status: 'expired' }])
  expect((await readOrder(customer, younger.orderId)).status).toBe('pending')
  expect((await readOrder(customer, paid.id)).status).toBe('paid')
})
