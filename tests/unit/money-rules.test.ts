import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { outcomeOf } from '../../cms/domain/desks/order-ticket.ts'
import { booksFrom } from '../../cms/domain/payments/books.ts'
import {
  DISPUTE_LABELS,
  REFUND_STATUS_LABELS,
} from '../../cms/domain/payments/payment-responses.ts'
import { isReconciliationDue, PAYING_MS } from '../../cms/domain/payments/reconciling.ts'

const cents = fc.integer({ min: 1, max: 20_000 })
const oneOf = (labels) => fc.constantFrom(...Object.keys(labels))

test('no records make more owed, lost or refundable than was paid', () => {
  const records = fc.record({
    payment: fc.record({ amount: cents, tax: fc.constant(0), debt: cents }),
    refunds: fc.array(
      fc.record({
        amount: cents,
        status: oneOf(REFUND_STATUS_LABELS),
        origin: fc.constant('admin'),
        tax: fc.constant(0),
      }),
      { maxLength: 2 },
    ),
    disputes: fc.array(fc.record({ amount: cents, outcome: oneOf(DISPUTE_LABELS) }), {
      maxLength: 2,
    }),
  })
  fc.assert(
    fc.property(records, (given: any) => {
      const { refunded, unsent, lost, left, outstanding } = booksFrom(given)
      fc.pre(refunded + unsent <= given.payment.amount)
      expect(refunded + lost).toBeLessThanOrEqual(given.payment.amount)
      expect(left).toBeLessThanOrEqual(Math.max(given.payment.amount - refunded - unsent - lost, 0))
      expect(outstanding).toBeLessThanOrEqual(left)
    }),
    { seed: 20261228 },
  )
})

test('a refund is called made only once it has succeeded', () => {
  const made = Object.keys(REFUND_STATUS_LABELS).filter((status: any) => {
    const { text, tone } = outcomeOf({ done: 'Refund made' } as any, {
      refund: { amount: 1, status },
    })
    return tone === 'success' || / made/.test(text)
  })
  expect(made).toEqual(['succeeded'])
})

test('a shop with 300 checkouts a month reconciles within 10,000 reads, and at once while one is paid', () => {
  const MINUTE = 60_000
  const minutes = 30 * 24 * 60
  let [runs, last] = [0, -Infinity]
  for (let now = 0; now < minutes * MINUTE; now += MINUTE) {
    const isAnyonePaying = now % ((minutes / 300) * MINUTE) < PAYING_MS
    if (isReconciliationDue(now - last, isAnyonePaying)) [runs, last] = [runs + 1, now]
    expect(now - last).toBeLessThanOrEqual(isAnyonePaying ? 0 : 15 * MINUTE)
  }
  expect(runs).toBeLessThan(6000)
})
