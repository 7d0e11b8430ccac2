import { randomUUID } from 'node:crypto'
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { waitForMail } from '../../support/inbox.ts'
import { mailsAbout, paidOrder, payments, readOrder, startCheckout } from '../../support/orders.ts'
import { admin, artist, editor, newCustomer, visitor } from '../../support/people.ts'
import { CARDS } from '../../support/simulator.ts'

let boss, customer
beforeEach(async () => {
  ;[boss, customer] = await Promise.all([admin(), newCustomer()])
})

const refund = ({ id }, body = {}) =>
  boss.post(`/api/orders/${id}/refund`, { reason: 'Goodwill', ...body })
const cancel = (person, { id }) =>
  person.post(`/api/orders/${id}/cancel`, { reason: 'Plans changed' })
const current = ({ id }) => readOrder(boss, id)
const books = ({ id }) => payments().books(id)
const records = async (kind, { id }) =>
  (await must(boss.get(`/api/${kind}?where[order][equals]=${id}`))).docs
const ticket = ({ id }) => must(boss.get(`/api/orders/${id}/ticket`))

async function refundAtStripe(order, amount) {
  const { payment_intent } = (await books(order)).sessions[0]
  return payments().stripe.refunds.create({ payment_intent, amount })
}

describe('an admin', () => {
  test('refunds a part, which changes no status, and then the rest, which cancels and closes the download', async () => {
    const order = await paidOrder(customer)
    await must(boss.upload('/api/songs', await audioFile('mp3'), { order: order.id }))
    expect(await must(refund(order, { amount: 1000 }))).toMatchObject({
      status: 'completed',
      amountRefunded: 1000,
    })
    expect((await waitForMail(customer.email, 'A refund of $10.00')).text).not.toContain('Goodwill')
    expect((await customer.get(`/api/orders/${order.id}/download`)).status).toBeLessThan(400)
    expect((await cancel(boss, order)).status).toBe(409)

    expect(await must(refund(order))).toMatchObject({ status: 'cancelled', amountRefunded: 4999 })
    await waitForMail(customer.email, 'is cancelled', { containing: '$39.99' })
    expect((await customer.get(`/api/orders/${order.id}/download`)).status).toBeGreaterThanOrEqual(
      400,
    )
    expect((await books(order)).refunded).toBe(4999)
  })

  test('never refunds more than was paid, even racing other admins', async () => {
    const order = await paidOrder(customer)
    const responses = await Promise.all(
      Array.from({ length: 5 }, () => refund(order, { amount: 2000 })),
    )

    expect(responses.map(({ status }) => status).sort()).toEqual([200, 200, 409, 409, 409])
    expect(responses.find(({ ok }) => !ok).error).toBe('At most $9.99 is left to refund.')
    expect([(await books(order)).refunded, (await current(order)).amountRefunded]).toEqual([
      4000, 4000,
    ])
    expect(await mailsAbout(order.id, 'refund')).toBe(2)
  })

  test('refunds once with a double click', async () => {
    const order = await paidOrder(customer)
    const click = { amount: 500, requestId: randomUUID() }
    await Promise.all([must(refund(order, click)), must(refund(order, click))])
    expect((await books(order)).refunded).toBe(500)
  })

  test('is told what is wrong with an amount, a missing reason or an unpaid order', async () => {
    const order = await paidOrder(customer)
    for (const body of [
      { amount: 0 },
      { amount: -5 },
      { amount: 9.99 },
      { amount: '5' },
      { reason: ' ' },
    ]) {
      expect((await refund(order, body)).status).toBe(400)
    }
    expect((await refund({ id: (await startCheckout(customer)).orderId })).error).toContain(
      'nothing to refund',
    )
    expect((await payments().books(customer.email)).refunds).toEqual([])
  })

  test.each(['down', 'lose-answer'])(
    'has the refund made once after Stripe was %s',
    async (api) => {
      const order = await paidOrder(customer)
      await payments().turnOn({ scope: order.id, webhooks: 'drop' })
      const turnOff = await payments().turnOn({ scope: order.id, api, request: 'POST /v1/refunds' })
      await must(refund(order, { amount: 3000 }))
      expect((await refund(order, { amount: 3000 })).status).toBe(409)

      await turnOff()
      await must(boss.post('/api/reconcile-payments'))
      expect((await current(order)).amountRefunded).toBe(3000)
      expect((await books(order)).refunds).toHaveLength(1)
    },
  )

  test('is told once when a refund has waited an hour for Stripe', async () => {
    const order = await paidOrder(customer)
    onTestFinished(await payments().turnOn({ scope: order.id, api: 'down' }))
    expect((await must(refund(order))).refund.status).toBe('requested')
    await must(boss.post('/api/reconcile-payments'))
    expect(await mailsAbout(order.id, 'refund-stuck-alert')).toBe(0)

    await sql(`update refunds set created_at = now() - interval '2 hours' where order_id = $1`, [
      order.id,
    ])
    await Promise.all([1, 2].map(() => must(boss.post('/api/reconcile-payments'))))
    const { history } = await ticket(order)
    expect(JSON.stringify(history).match(/has not reached Stripe/g)).toHaveLength(1)
    await waitForMail(boss.email, `A refund has not reached Stripe: order ${order.number}`)
  })

  test('is the only one who can refund or read the records of money, and nobody can write them', async () => {
    const order = await paidOrder(customer)
    const [payment] = await records('checkouts', order)
    expect(payment).toMatchObject({ status: 'paid', dollars: '$49.99' })
    expect((await boss.patch(`/api/checkouts/${payment.id}`, { amount: 1 })).status).toBe(403)

    for (const other of [customer, await artist(), await editor(), visitor()]) {
      const responses = await Promise.all([
        other.post(`/api/orders/${order.id}/refund`, { reason: 'Mine' }),
        other.post('/api/reconcile-payments'),
        ...['checkouts', 'refunds', 'disputes'].map((kind) => other.get(`/api/${kind}`)),
      ])
      for (const { status } of responses) expect([401, 403]).toContain(status)
    }
  })
})

describe('cancelling', () => {
  test('gives a customer all their money back until work has begun, once', async () => {
    const order = await paidOrder(customer)
    await Promise.all([must(cancel(customer, order)), must(cancel(customer, order))])

    expect(await current(order)).toMatchObject({ status: 'cancelled', amountRefunded: 4999 })
    await waitForMail(customer.email, 'is cancelled', { containing: '$49.99' })
    expect([
      await mailsAbout(order.id, 'cancellation'),
      await mailsAbout(order.id, 'refund'),
    ]).toEqual([1, 0])
  })

  test('is left to admins once work has begun, and refunds what is left, whatever was refunded at Stripe', async () => {
    const order = await paidOrder(customer)
    await must(boss.post(`/api/orders/${order.id}/start`))
    expect((await cancel(customer, order)).status).toBe(409)

    await payments().turnOn({ scope: order.id, webhooks: 'drop' })
    await refundAtStripe(order, 999)
    expect(await must(cancel(boss, order))).toEqual({
      status: 'cancelled',
      amountRefunded: 4999,
      refund: { amount: 4000, status: 'succeeded' },
    })
  })

  test('a free order refunds nothing', async () => {
    const { orderId, sessionId } = await startCheckout(customer)
    await payments().submit(sessionId, { promotionCode: 'ONTHEHOUSE' })
    expect(await must(cancel(customer, { id: orderId }))).toEqual({
      status: 'cancelled',
      amountRefunded: 0,
    })
  })
})

describe('a refund', () => {
  test("made in Stripe's dashboard appears, even if word of it comes before word of the payment", async () => {
    const { orderId: id, sessionId } = await startCheckout(customer)
    await payments().turnOn({ scope: id, webhooks: 'hold' })
    await payments().pay(sessionId)
    await refundAtStripe({ id }, 1500)
    await payments().control('/webhooks/release', { scope: id, reversed: true })

    expect(await current({ id })).toMatchObject({ status: 'paid', amountRefunded: 1500 })
    expect(await records('refunds', { id })).toMatchObject([{ origin: 'stripe', amount: 1500 }])
  })

  test('that is pending counts as spent, and completes later', async () => {
    const order = await paidOrder(customer, {}, CARDS.refundPending)
    expect(await must(refund(order, { amount: 4000 }))).toMatchObject({
      amountRefunded: 4000,
      refund: { status: 'pending' },
    })
    await payments().control(`/refunds/${(await books(order)).refunds[0].id}`, {
      status: 'succeeded',
    })
    await expect.poll(() => records('refunds', order)).toMatchObject([{ status: 'succeeded' }])
    expect(await mailsAbout(order.id, 'refund')).toBe(1)
  })

  test('that fails later is owed again, everyone is told, and an admin can repeat it', async () => {
    const order = await paidOrder(customer, {}, CARDS.refundFailsLater)
    await must(cancel(customer, order))
    await payments().control(`/refunds/${(await books(order)).refunds[0].id}`, { status: 'failed' })

    await waitForMail(customer.email, 'did not go through')
    await waitForMail(boss.email, `A refund failed: order ${order.number}`)
    expect(await current(order)).toMatchObject({ status: 'cancelled', amountRefunded: 0 })
    expect((await ticket(order)).warnings).toEqual([
      expect.stringContaining('The last refund failed'),
    ])
    expect((await must(refund(order))).amountRefunded).toBe(4999)
  })
})

describe('a dispute', () => {
  async function disputedOrder() {
    const order = await paidOrder(customer, {}, CARDS.disputed)
    await waitForMail(boss.email, `A payment is disputed: order ${order.number}`)
    const [{ id }] = (await books(order)).disputes
    return { ...order, close: (status) => payments().control(`/disputes/${id}`, { status }) }
  }

  test('flags the order for admins and holds refunds until it is won', async () => {
    const order = await disputedOrder()
    expect((await current(order)).dispute).toBe('open')
    expect(await readOrder(customer, order.id)).not.toHaveProperty('dispute')
    expect(
      await sql(`select 1 from fraud_signals where order_id = $1 and type = 'dispute'`, [order.id]),
    ).toHaveLength(1)
    expect((await refund(order)).error).toContain('disputed')
    expect((await cancel(customer, order)).status).toBe(409)

    await order.close('won')
    await expect.poll(() => current(order)).toMatchObject({ status: 'paid', dispute: 'won' })
    await must(refund(order, { amount: 100 }))
  })

  test('that is lost cancels the order and leaves nothing to refund', async () => {
    const order = await disputedOrder()
    await order.close('lost')
    await expect.poll(() => current(order)).toMatchObject({ status: 'cancelled', dispute: 'lost' })
    expect((await refund(order)).error).toBe('There is nothing left to refund.')
    expect(await records('refunds', order)).toEqual([])
  })
})
