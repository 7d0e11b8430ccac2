import { randomUUID } from 'node:crypto'
import { beforeAll, describe, expect, test } from 'vitest'
import { plainDay } from '../../../cms/domain/values/moment.ts'
import { addDays } from '../../../cms/domain/values/plain-days.ts'
import { must } from '../../support/client.ts'
import { newCode, newDiscount } from '../../support/discounts.ts'
import {
  orderRequest,
  paidOrder,
  payments,
  readOrder,
  startCheckout,
} from '../../support/orders.ts'
import { admin, newCustomer, visitor } from '../../support/people.ts'
import { waitFor } from '../../support/wait-for.ts'

let boss, regular
beforeAll(async () => {
  ;[boss, regular] = await Promise.all([admin(), newCustomer()])
})

const tryCode = (customer, discountCode, more = {}) =>
  customer.post('/api/create-checkout', orderRequest({ discountCode, ...more }))
const check = (client, code) => must(client.post('/api/check-discount', { code }))
const sessionOf = ({ sessionId }) => payments().stripe.checkout.sessions.retrieve(sessionId)
const closing = (checkout) =>
  waitFor('the page to close', async () => (await sessionOf(checkout)).status === 'expired')

test('a code in any case lowers the charge, and reaches the payment’s lines', async () => {
  const { code, uses } = await newDiscount(boss)
  const typed = ` ${code.toLowerCase().replace('-', ' - ')} `
  expect(await check(visitor(), typed)).toMatchObject({ offer: { code, percentOff: 20 } })
  const order = await paidOrder(regular, { discountCode: typed, expectedTotal: 3999 })
  expect(order).toMatchObject({ totalPrice: 4999, amountPaid: 3999, promotionCode: code })
  const { docs } = await must(boss.get(`/api/checkouts?where[order][equals]=${order.id}`))
  expect(docs).toMatchObject([{ discount: 1000, discountCode: code, lines: [{ discount: 1000 }] }])
  expect(await uses()).toMatchObject({ paid: 1, held: 0 })
})

test.each([{ percentOff: 100 }, { amountOff: 9000 }, { amountOff: 4975 }])(
  '%j leaves nothing that Stripe could charge, so the order is free',
  async (size) => {
    const { code } = await newDiscount(boss, size)
    const order = await paidOrder(regular, { discountCode: code })
    expect(order).toMatchObject({ status: 'paid', amountPaid: 0, amountDiscounted: 4999 })
  },
)

test('Stripe’s own codes work, but not on top of the shop’s', async () => {
  const { code } = await newDiscount(boss, { amountOff: 700 })
  const totals: unknown[] = []
  for (const discountCode of [null, code]) {
    const checkout = await startCheckout(regular, { discountCode })
    await payments().submit(checkout.sessionId, { promotion: 'apply', promotionCode: 'FIVEOFF' })
    totals.push((await sessionOf(checkout)).amount_total)
    await payments().pay(checkout.sessionId)
  }
  expect(totals).toEqual([4499, 4299])
})

test('a code that does not apply says why, and places no order', async () => {
  const { timeZone } = await must(boss.get('/api/globals/shop-settings'))
  const today = plainDay(new Date(), timeZone ?? 'UTC')
  const [deluxe] = (await must(boss.get('/api/packages?where[key][equals]=deluxe'))).docs
  const customer = await newCustomer()
  for (const [fields, reason] of [
    [{ startsOn: addDays(today, 1) }, 'does not start until'],
    [{ endsOn: addDays(today, -1) }, 'ended on'],
    [{ active: false }, 'no longer offered'],
    [{ packages: [deluxe.id] }, `works only with ${deluxe.name}`],
  ] as const) {
    const { code, path } = await newDiscount(boss, fields)
    const { status, error } = await tryCode(customer, code)
    expect([status, error]).toEqual([409, expect.stringContaining(reason)])
    await must(boss.delete(path))
  }
  expect((await must(customer.get('/api/orders'))).totalDocs).toBe(0)
  const { code } = await newDiscount(boss, { startsOn: today, endsOn: today })
  expect(await check(customer, code)).toHaveProperty('offer')
})

test('staff are told what is wrong with a code', async () => {
  const { code } = await newDiscount(boss)
  for (const [fields, reason] of [
    [{}, 'either a percentage or an amount'],
    [{ percentOff: 10, amountOff: 500 }, 'not both'],
    [{ percentOff: 101 }, 'from 1 to 100'],
    [{ amountOff: 4.5 }, 'must be an amount'],
    [{ percentOff: 10, code: code.toLowerCase() }, 'already a code'],
    [{ percentOff: 10, endsOn: '2027-02-30' }, 'must be a day'],
    [{ percentOff: 10, startsOn: '2027-03-02', endsOn: '2027-03-01' }, 'before the first'],
  ] as const) {
    const { status, bytes } = await boss.post('/api/discounts', { code: newCode(), ...fields })
    expect([status, `${bytes}`]).toEqual([400, expect.stringContaining(reason)])
  }
})

test('a first-order code pays for one order, however many pages were opened', async () => {
  const [one, other] = await Promise.all(
    [1, 2].map(() => newDiscount(boss, { firstOrderOnly: true })),
  )
  const customer = await newCustomer()
  const abandoned = await startCheckout(customer, { discountCode: one.code })
  await paidOrder(customer, { discountCode: other.code })
  expect((await sessionOf(abandoned)).status).toBe('expired')
  const { error } = await customer.post(`/api/orders/${abandoned.orderId}/checkout`)
  expect(error).toContain('is for a first order')
})

describe('the last use', () => {
  test('goes to one buyer in a race, and comes back when their page expires', async () => {
    const { code, uses } = await newDiscount(boss, { maxUses: 1 })
    const buyers = await Promise.all([1, 2, 3, 4, 5].map(() => newCustomer()))
    const tries = await Promise.all(buyers.map((buyer) => tryCode(buyer, code)))
    expect(tries.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409])
    const won = tries.findIndex(({ ok }) => ok)
    const { sessionId, orderId } = tries[won].body

    await payments().control(`/sessions/${sessionId}/expire`)
    await waitFor('the use to come back', async () => (await uses()).held === 0)
    await paidOrder(buyers[(won + 1) % 5], { discountCode: code })
    const { error } = await buyers[won]!.post(`/api/orders/${orderId}/checkout`)
    expect(error).toBe(`The code ${code} has been used up.`)
  })

  test('follows an edited draft, and a repeat of the paid request finds its order', async () => {
    const { code, uses } = await newDiscount(boss, { maxUses: 1 })
    const request = orderRequest({ discountCode: code, draftId: randomUUID() })
    const first = await startCheckout(regular, request)
    const edited = { ...request, package: 'basic' }
    const order = await paidOrder(regular, edited)
    expect((await readOrder(regular, first.orderId)).status).toBe('cancelled')
    expect(order.amountPaid).toBe(order.totalPrice - Math.round(order.totalPrice / 5))
    expect((await startCheckout(regular, edited)).orderId).toBe(order.id)
    expect(await uses()).toMatchObject({ paid: 1, held: 0 })
  })
})

describe('paying later', () => {
  test('keeps the discount, until it is taken out of the draft', async () => {
    const { code, uses } = await newDiscount(boss)
    const { orderId, sessionId } = await startCheckout(regular, { discountCode: code })
    await payments().control(`/sessions/${sessionId}/expire`)
    await waitFor('the page to close', async () => (await uses()).held === 0)
    const payNow = (expectedTotal) =>
      must(regular.post(`/api/orders/${orderId}/checkout`, { expectedTotal }))
    expect((await sessionOf(await payNow(3999))).amount_total).toBe(3999)

    const { draft } = await must(regular.get(`/api/drafts/${orderId}`))
    expect(draft.discountCode).toBe(code)
    await must(regular.post('/api/drafts', { ...draft, discountCode: '', editedAt: Date.now() }))
    expect((await sessionOf(await payNow(4999))).amount_total).toBe(4999)
    expect(await uses()).toMatchObject({ paid: 0, held: 0 })
  })

  test('is stopped by a code that was changed or deleted, which a paid order outlives', async () => {
    const { code, path } = await newDiscount(boss, { percentOff: 90 })
    const paid = await paidOrder(regular, { discountCode: code })
    const open = await startCheckout(regular, { discountCode: code })
    const payNow = () => regular.post(`/api/orders/${open.orderId}/checkout`)
    await must(boss.patch(path, { percentOff: 10 }))
    await closing(open)
    expect((await payNow()).error).toContain('has changed, and your total is now $44.99')
    await must(boss.delete(path))
    expect((await payNow()).error).toBe(`The code ${code} is no longer offered.`)
    expect(await readOrder(regular, paid.id)).toMatchObject({
      amountPaid: 500,
      promotionCode: code,
    })
  })
})

test('guesses count together on every route, and real codes do not count', async () => {
  const [{ code }, guesser] = await Promise.all([newDiscount(boss), newCustomer()])
  for (let tries = 0; tries < 20; tries++) await check(guesser, code)
  for (let tries = 0; tries < 14; tries++)
    expect((await check(guesser, newCode())).refusal).toContain('We do not know')
  expect((await tryCode(guesser, newCode())).status).toBe(400)
  expect((await guesser.post('/api/check-discount', { code })).status).toBe(429)
  expect((await tryCode(guesser, code)).status).toBe(429)
})
