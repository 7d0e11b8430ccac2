import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { type BuyerHistory, scoreFraud } from '../../cms/domain/payments/fraud-score.ts'
import { isThrowawayMail } from '../../cms/domain/payments/throwaway-mail.ts'

const SEEDED = { seed: 4, numRuns: 3000 }

const regular: BuyerHistory = {
  accountAgeHours: 1000,
  hasThrowawayMail: false,
  unpaidOrders: 1,
  declines: 0,
  radarElevated: 0,
  radarBlocked: 0,
  fraudWarnings: 0,
  disputes: 0,
}

/** Any address, any age, any number of declines, second thoughts, even a false alarm from Radar. */
const honestBuyer = fc.record({
  accountAgeHours: fc.double({ min: 0, max: 20_000, noNaN: true }),
  hasThrowawayMail: fc.boolean(),
  unpaidOrders: fc.integer({ min: 1, max: 9 }),
  declines: fc.nat(500),
  radarElevated: fc.nat(20),
  radarBlocked: fc.nat(2),
  fraudWarnings: fc.constant(0),
  disputes: fc.constant(0),
})

const COUNTS = [
  'unpaidOrders',
  'declines',
  'radarElevated',
  'radarBlocked',
  'fraudWarnings',
  'disputes',
] as const
const anyBuyer = fc.record({
  accountAgeHours: fc.nat(400),
  hasThrowawayMail: fc.boolean(),
  ...Object.fromEntries(COUNTS.map((count) => [count, fc.oneof(fc.constant(0), fc.nat(12))])),
}) as unknown as fc.Arbitrary<BuyerHistory>

test('an honest buyer is never blocked, however new and however often their card is declined', () => {
  fc.assert(
    fc.property(honestBuyer, (buyer) => scoreFraud(buyer).riskLevel !== 'critical'),
    SEEDED,
  )
})

test('the score is the sum of its named factors, up to 100, and bad news never lowers it', () => {
  fc.assert(
    fc.property(anyBuyer, fc.constantFrom(...COUNTS), (buyer, count) => {
      const { score, factors } = scoreFraud(buyer)
      expect(score).toBe(
        Math.min(
          100,
          factors.reduce((sum, { points }) => sum + points, 0),
        ),
      )
      expect(scoreFraud({ ...buyer, [count]: buyer[count] + 1 }).score).toBeGreaterThanOrEqual(
        score,
      )
    }),
    SEEDED,
  )
})

test.each([
  ['a regular customer', {}, 0, 'low'],
  ['a first-time buyer', { accountAgeHours: 0.1 }, 10, 'low'],
  ['a newcomer after three declines', { accountAgeHours: 1, declines: 3 }, 25, 'medium'],
  ['a customer with one old dispute', { disputes: 1 }, 45, 'medium'],
  ['a dispute from an account of three days', { disputes: 1, accountAgeHours: 72 }, 50, 'high'],
  [
    'a card tester',
    { accountAgeHours: 1, hasThrowawayMail: true, unpaidOrders: 10, declines: 10 },
    80,
    'critical',
  ],
  [
    'a newcomer whom Radar blocked on three orders',
    { accountAgeHours: 1, declines: 3, radarBlocked: 3 },
    80,
    'critical',
  ],
  ['a customer with two disputes', { disputes: 2 }, 90, 'critical'],
  ['a customer with three fraud warnings', { fraudWarnings: 3 }, 100, 'critical'],
])('the score of %s', (_, history, score, riskLevel) => {
  expect(scoreFraud({ ...regular, ...history })).toMatchObject({ score, riskLevel })
})

test('a public inbox is recognised in any letter case, and a look-alike is left alone', () => {
  const throwaway = ['a@mailinator.com', ' A@YopMail.com ', 'a@eu.guerrillamail.com']
  const ordinary = ['a@gmail.com', 'mailinator.com@example.com', 'a@notmailinator.com']
  expect([...throwaway, ...ordinary].filter(isThrowawayMail)).toEqual(throwaway)
})
