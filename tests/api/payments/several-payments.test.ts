import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { letTimePass } from '../../support/clock.ts'
import { sql } from '../../support/database.ts'
import { dashboardOf, earnedOn, ticketOf, ticketRows, toldToCustomer } from '../../support/desks.ts'
import { exportedRow, ledgerOf, payFurther, paymentsOf } from '../../support/order-payments.ts'
import { aPendingOrder } from '../../support/order-states.ts'
import { payments } from '../../support/orders.ts'
import { admin } from '../../support/people.ts'
import { CARDS } from '../../support/simulator.ts'
import { payFrom, switchTax } from '../../support/tax.ts'

let boss, artist
beforeAll(async () => {
  boss = await admin()
  artist = await artistWithLogin()
})

const refund = (order, body = {}) =>
  boss.post(`/api/orders/${order.id}/refund`, { reason: 'Asked to', ...body })
const deliver = (order, more = {}) =>
  must(boss.upload('/api/songs', audioFile('mp3'), { order: order.id, ...more }))
const revenue = async () => (await must(boss.get('/api/morning'))).revenue
const refundedAtStripe = async (order) => (await payments().books(order.id)).refunded

/** $49.99, an extra verse for $15 before delivery, and a tip of $10 after it. */
async function anOrderOfThreePayments() {
  const order = await anAcceptedOrder(artist)
  const addition = await payFurther(order, { addOns: ['extra-verse'] }, { card: CARDS.mastercard })
  await deliver(order)
  const tip = await payFurther(order, { tip: 1000 })
  return { ...order, addition, tip }
}

async function loseDispute({ sessionId }, amount?: number) {
  const { id } = await payments().control(`/sessions/${sessionId}/dispute`, { amount })
  await payments().control(`/disputes/${id}`, { status: 'lost' })
}

test('each payment has its own receipt, section and button, and only the tip stays out of the totals', async () => {
  const order = await anOrderOfThreePayments()
  const { number, ...now } = await order.read()
  expect(now).toMatchObject({ totalPrice: 6499, amountPaid: 6499, amountTipped: 1000 })
  expect(await ledgerOf(order)).toEqual(['share 3250', 'tip 1000'])

  const shown = (await dashboardOf(order)).payments
  expect(shown).toMatchObject([
    { kind: 'order', amount: 4999, receiptNumber: number, card: 'Visa ending in 4242' },
    { kind: 'addition', amount: 1500, receiptNumber: `${number}-2` },
    { kind: 'tip', amount: 1000, receiptNumber: `${number}-3` },
  ])
  expect(Object.keys(shown[0])).not.toContain('fee')
  const [mail] = await toldToCustomer(order, 'addition-receipt')
  expect(mail).toContain(`${number}-2`)
  expect(mail).toContain('Extra Verse: $15.00 Paid with Mastercard ending in 4444: $15.00')
  expect((await must(order.customer.get('/api/users/export'))).payments).toMatchObject(
    [4999, 1500, 1000].map((paid_cents) => ({ order_id: order.id, paid_cents })),
  )

  const buttons = (await ticketOf(order)).actions.filter(({ path }) => path.endsWith('/refund'))
  expect(buttons.map(({ label, body }) => [label, body.paymentId])).toEqual([
    ['Refund first payment', shown[0].id],
    ['Refund addition', shown[1].id],
    ['Refund tip', shown[2].id],
  ])
  expect(await ticketRows(order, 'Addition')).toContain('Paid: $15.00')
  expect(await exportedRow(number)).toMatchObject({ 'Net (USD)': 64.99, 'Tips (USD)': 10 })
})

test('the chart counts an addition on its own day, and no tip', async () => {
  const before = await revenue()
  const order = await anOrderOfThreePayments()
  const [first] = await paymentsOf(order)
  await sql(`update checkouts set paid_at = paid_at - interval '3 days' where id = $1`, [first.id])
  const added = (await revenue()).map(({ cents, orders }, at) => ({
    cents: cents - before[at].cents,
    orders: orders - before[at].orders,
  }))
  expect(added.filter(({ cents }) => cents !== 0)).toEqual([
    { cents: 4999, orders: 1 },
    { cents: 1500, orders: 0 },
  ])
})

test('a refund that names no payment empties the addition first, once, and never touches the tip', async () => {
  const order = await anOrderOfThreePayments()
  const form = { amount: 2000, requestId: crypto.randomUUID() }
  for (let sent = 0; sent < 2; sent++)
    expect((await must(refund(order, form))).refund).toEqual({ amount: 2000, status: 'succeeded' })
  expect((await refund(order, { ...form, amount: 1500 })).status).toBe(409)
  const refunded = async () =>
    (await dashboardOf(order)).payments.map(({ moneyBack }) => moneyBack.refunded)
  expect(await refunded()).toEqual([500, 1500, 0])
  expect((await refund(order, { amount: 4500 })).body.errors[0].message).toContain('$44.99')

  expect(await must(refund(order))).toMatchObject({ status: 'cancelled', amountRefunded: 6499 })
  expect(await refundedAtStripe(order)).toBe(6499)
  expect(await earnedOn(order)).toBe(1000)

  await must(refund(order, { paymentId: order.tip.id, amount: 400 }))
  expect(await refunded()).toEqual([4999, 1500, 400])
  expect(await order.read()).toMatchObject({ amountRefunded: 6499, amountTipped: 600 })
  expect(await earnedOn(order)).toBe(600)
  expect((await dashboardOf(order)).history.map(({ summary }) => summary)).toContain(
    'Refunded $4.00 for the tip',
  )
})

test('losing the first payment cancels the order and refunds its addition; losing a tip costs only the tip', async () => {
  const order = await anOrderOfThreePayments()
  await loseDispute(order.tip)
  await expect.poll(() => earnedOn(order)).toBe(3250)
  expect(await order.read()).toMatchObject({ status: 'completed', amountLost: 0, amountTipped: 0 })
  expect(await ticketRows(order, 'Tip')).toContain('Dispute: $10.00 · Lost')

  await loseDispute(order)
  await expect.poll(() => refundedAtStripe(order), { timeout: 15_000 }).toBe(1500)
  await expect
    .poll(order.read)
    .toMatchObject({ status: 'cancelled', amountLost: 4999, amountRefunded: 1500, amountOwed: 0 })
  expect(await earnedOn(order)).toBe(0)
})

test('a disputed addition blocks only its own refund, and is owed once a cancelled order wins it', async () => {
  const order = await anAcceptedOrder(artist)
  const addition = await payFurther(order, { addOns: ['extra-verse'] })
  const dispute = await payments().control(`/sessions/${addition.sessionId}/dispute`)
  await expect
    .poll(async () => (await ticketOf(order)).warnings.join())
    .toContain('disputed the addition (Extra Verse)')
  expect((await refund(order, { paymentId: addition.id })).status).toBe(409)
  expect((await refund(order, { paymentId: crypto.randomUUID() })).status).toBe(404)

  const { refund: made } = await must(boss.post(`/api/orders/${order.id}/cancel`, {}))
  expect(made).toEqual({ amount: 4999, status: 'succeeded' })
  await payments().control(`/disputes/${dispute.id}`, { status: 'won' })
  await expect.poll(order.read).toMatchObject({ amountOwed: 1500 })
  expect(await must(refund(order))).toMatchObject({ amountRefunded: 6499 })
  expect((await order.read()).amountOwed).toBe(0)
})

test('an instrumental that is added after delivery is earned when it is delivered', async () => {
  const order = await anAcceptedOrder(artist)
  await deliver(order)
  const { id: paymentId } = await payFurther(order, { addOns: ['instrumental'] })
  expect(await ledgerOf(order)).toEqual(['share 2500'])
  expect((await must(artist.get(`/api/studio/orders/${order.id}`))).fee).toBe(3000)
  const { doc } = await deliver(order, { kind: 'instrumental' })
  await must(refund(order, { paymentId, amount: 200 }))
  await must(boss.post(`/api/songs/${doc.id}/withdraw`, { reason: 'Wrong file' }))
  expect(await ledgerOf(order)).toEqual([
    'share 2500',
    'addition 500',
    'adjustment -100',
    'adjustment -400',
  ])
})

test('the export counts a pending refund as refunded, and not as owed too', async () => {
  const order = await aPendingOrder()
  await payments().pay(order.sessionId, CARDS.refundPending)
  await expect.poll(order.read).toMatchObject({ status: 'paid' })
  const off = await payments().turnOn({ scope: order.id, balance: 'low' })
  await must(refund(order, { amount: 700 }))
  expect(await exportedRow((await order.read()).number)).toMatchObject({
    'Refunded (USD)': 7,
    'Owed to the customer (USD)': 0,
    'Part of Refunded that is pending (USD)': 7,
  })
  await off()
})

describe('with tax added', () => {
  beforeAll(() => switchTax(boss, 'added'))
  afterAll(() => switchTax(boss, 'off'))

  test('rush that was added and came late goes back with its tax, from its own payment', async () => {
    const order = await aPendingOrder({ package: 'basic', artistId: artist.artistId })
    await payFrom('GB', order.sessionId)
    await expect.poll(order.read).toMatchObject({ status: 'paid' })
    await must(artist.post(`/api/orders/${order.id}/accept`))
    const inBritain: any = { billingCountry: 'GB' }
    const rush = await payFurther(order, { addOns: ['rush'] }, inBritain)
    expect(rush).toMatchObject({ amount: 3000, tax: 500 })
    await letTimePass(order.id, { hours: 60 })
    await deliver(order)

    await expect.poll(() => refundedAtStripe(order), { timeout: 15_000 }).toBe(3000)
    await expect
      .poll(async () => (await dashboardOf(order)).payments)
      .toMatchObject([{ taxRefunded: 0 }, { moneyBack: { refunded: 3000 }, taxRefunded: 500 }])
    expect((await toldToCustomer(order, 'refund'))[0]).toContain('It includes $5.00 of tax.')
    // The shop delivered it, so the artist keeps their share of the rush fee.
    const { status, totalPrice } = await order.read()
    expect([status, await earnedOn(order)]).toEqual(['completed', Math.round(totalPrice / 2)])
  })
})
