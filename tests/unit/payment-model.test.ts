import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { artistFee } from '../../cms/domain/payments/artist-fee.ts'
import { booksFrom } from '../../cms/domain/payments/books.ts'
import { refundAsOne } from '../../cms/domain/payments/describe-refund.ts'
import { rushFeePaid } from '../../cms/domain/payments/late-rush.ts'
import { netOf, orderTotals } from '../../cms/domain/payments/order-totals.ts'
import {
  chargeMatches,
  costOf,
  paidFigures,
  type Payment,
  type PaymentLine,
  taxGoingBack,
} from '../../cms/domain/payments/payment.ts'
import { receiptRows } from '../../cms/domain/payments/receipt.ts'
import { shareOutRefund } from '../../cms/domain/payments/share-out-refund.ts'
import { surchargePaid } from '../../cms/domain/payments/surcharge.ts'

const SEEDED = { seed: 20261231, numRuns: 500 }
const sum = (parts: number[]) => parts.reduce((total, part) => total + part, 0)

function linesOf(prices: Record<string, number>) {
  return Object.entries(prices).map(([kind, price]) => ({
    key: kind,
    kind,
    name: kind,
    price,
  })) as PaymentLine[]
}

function paid(
  prices,
  { discount = 0, tax = 0, included = false, lines = [], kind = 'order' } = {},
) {
  const subtotal = sum(Object.values(prices))
  const total = subtotal - discount + (included ? 0 : tax)
  const figures = paidFigures(linesOf(prices), { subtotal, discount, tax, total, lines })
  return { kind, ...figures } as Payment
}

/** The books after these refunds, each of which gets its tax as the shop gives it. */
function after(payment: Payment, amounts: number[] = [], lost = 0) {
  const refunds: any[] = []
  for (const amount of amounts) {
    const earlier = {
      amount: sum(refunds.map((refund) => refund.amount)),
      tax: sum(refunds.map((refund) => refund.tax)),
    }
    refunds.push({ amount, tax: taxGoingBack(payment, earlier, amount), status: 'succeeded' })
  }
  const disputes = [{ amount: lost, outcome: 'lost' as const }]
  return { payment, refunds, ...booksFrom({ payment, refunds, disputes }) }
}

const price = fc.integer({ min: 0, max: 30_000 })
const percent = fc.integer({ min: 0, max: 100 })
const prices = fc.record({
  package: fc.integer({ min: 50, max: 30_000 }),
  rush: price,
  print: price,
})
const anyPayment = fc
  .tuple(prices, percent, fc.integer({ min: 0, max: 27 }), fc.boolean())
  .map(([each, off, rate, included]) => {
    const subtotal = sum(Object.values(each))
    const discount = Math.round((subtotal * off) / 100)
    const tax = Math.round(((subtotal - discount) * rate) / (included ? 100 + rate : 100))
    return paid(each, { discount, tax, included })
  })

test("a payment's lines, and its receipt's rows, add up to what the card was charged", () => {
  const addsUp = (payment: Payment) => {
    const { lines, amount, discount, tax } = payment
    expect(sum(lines.map((line) => line.discount!))).toBe(discount)
    expect(costOf(payment, () => true)).toEqual({ withTax: amount, withoutTax: amount - tax })
    for (const line of lines)
      expect(costOf(payment, (each) => each === line).withoutTax).toBeGreaterThanOrEqual(0)
    const rows = receiptRows(payment, 'Total')
    const total = rows.findIndex(({ role }) => role === 'total')
    expect(sum(rows.slice(0, total).map((row) => row.amount))).toBe(amount)
  }
  fc.assert(fc.property(anyPayment, addsUp), SEEDED)
})

test('however a payment goes back, its parts return all of its tax and leave nothing', () => {
  const cuts = fc.array(percent, { maxLength: 6 })
  const leavesNothing = (payment: Payment, at: number[], endsInDispute: boolean) => {
    const marks = at.map((cut) => Math.floor((payment.amount * cut) / 100)).sort((a, b) => a - b)
    const parts = [...marks, payment.amount].map((mark, index) => mark - (marks[index - 1] ?? 0))
    const lost = endsInDispute ? parts.pop() : 0
    const books = after(payment, parts, lost)
    expect(books).toMatchObject({ taxReturned: payment.tax, kept: 0, left: 0 })
    expect(artistFee(books, { share: 60 })).toBe(0)
    for (const { amount, tax } of books.refunds)
      expect(Math.abs(tax * payment.amount - amount * payment.tax)).toBeLessThanOrEqual(
        payment.amount,
      )
  }
  fc.assert(fc.property(anyPayment, cuts, fc.boolean(), leavesNothing), SEEDED)
})

test("an order's net is what was kept of its purchases, and holds no tax or tip", () => {
  const some = fc.tuple(anyPayment, fc.constantFrom('order', 'addition', 'tip'), percent)
  const agrees = (given: any[]) => {
    const books = given.map(([payment, kind, part]) =>
      after({ ...payment, kind }, [Math.floor((payment.amount * part) / 100)]),
    )
    const keptOf = (tips: boolean) =>
      sum(books.filter(({ payment }) => (payment.kind === 'tip') === tips).map(({ kept }) => kept))
    expect(netOf(orderTotals(books))).toBe(keptOf(false))
    expect(orderTotals(books).amountTipped).toBe(keptOf(true))
    for (const each of books)
      expect(artistFee(each, { share: 100 })).toBeLessThanOrEqual(each.kept + 1)
  }
  fc.assert(fc.property(fc.array(some, { maxLength: 4 }), agrees), SEEDED)
})

test('without tax, the fee is to the cent what the first release gave', () => {
  const same = (each: any, off: number, part: number, share: number) => {
    const total = sum(Object.values(each))
    const payment = paid(each, { discount: Math.round((total * off) / 100) })
    const refunded = Math.floor((payment.amount * part) / 100)
    const before = ((payment.amount - refunded) * (total - each.print) * share) / (total * 100)
    expect(artistFee(after(payment, [refunded]), { share })).toBe(Math.round(before))
  }
  fc.assert(fc.property(prices, percent, percent, percent, same), SEEDED)
})

test('a total is right with tax added or included, and wrong when it is anything else', () => {
  const matches = (total: number, subtotal = 5000) =>
    chargeMatches(linesOf({ package: 5000 }), {
      subtotal,
      discount: 500,
      tax: 900,
      total,
      lines: [],
    })
  expect([5400, 4500, 5000, 5401].map((total) => matches(total))).toEqual([
    true,
    true,
    false,
    false,
  ])
  expect(matches(4400, 4000)).toBe(false)
})

test("each line keeps the discount and tax that Stripe gave it, and the artist's fee follows them", () => {
  const lines: any = [
    { discount: 1000, tax: 800 },
    { discount: 0, tax: 500 },
    { discount: 0, tax: 0 },
    { discount: 0, tax: 400 },
  ]
  const each = { package: 5000, rush: 2500, print: 3000, artist: 2000 }
  const payment = paid(each, { discount: 1000, tax: 1700, lines })
  expect([rushFeePaid(payment), surchargePaid(payment)]).toEqual([3000, 2400])
  expect(artistFee(after(payment), { share: 50 })).toBe(4250)
  expect(artistFee(after(payment, [3000]), { share: 50, excused: 3000 })).toBe(4250)
  for (const refunds of [[], [2400]])
    expect(artistFee(after(payment, refunds), { share: 50, surchargeReturned: true })).toBe(3250)
})

test('a tip goes to the artist whole, apart from its tax and what went back of it', () => {
  const tip = paid({ tip: 1000 }, { tax: 200, kind: 'tip' })
  expect(artistFee(after(tip), { share: 50 })).toBe(1000)
  expect(artistFee(after(tip, [300], 300), { share: 50 })).toBe(500)
})

test('a refund takes what is owed first, then the newest payment, and the first one last', () => {
  const sources = [
    { left: 5000, outstanding: 300 },
    { left: 2500, outstanding: 0 },
    { left: 1000, outstanding: 0 },
  ]
  const taken = (amount: number) =>
    shareOutRefund(sources, amount).map((part) => [sources.indexOf(part.source), part.amount])
  expect(Object.fromEntries(taken(300))).toEqual({ 0: 300 })
  expect(Object.fromEntries(taken(2000))).toEqual({ 0: 300, 1: 700, 2: 1000 })
  expect(Object.fromEntries(taken(8500))).toEqual({ 0: 5000, 1: 2500, 2: 1000 })
})

test('a refund of several payments is called made only when all of it is', () => {
  const asOne = (status: any) =>
    refundAsOne([
      { amount: 100, status: 'succeeded' },
      { amount: 20, status },
    ])
  expect(asOne('pending')).toEqual({ amount: 120, status: 'pending' })
  expect(asOne('failed')).toEqual({ amount: 20, status: 'failed' })
  expect(asOne('unneeded')).toEqual({ amount: 100, status: 'succeeded' })
})
