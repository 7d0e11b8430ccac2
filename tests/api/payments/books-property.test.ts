import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { artistWithLogin } from '../../support/artists.ts'
import { audioFile } from '../../support/audio-files.ts'
import { expectBooksToAgree } from '../../support/books.ts'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { newDiscount } from '../../support/discounts.ts'
import { orderRequest, payments, readOrder } from '../../support/orders.ts'
import { admin, newCustomer } from '../../support/people.ts'
import { CARDS } from '../../support/simulator.ts'
import { payFrom, switchTax } from '../../support/tax.ts'

const seed = Number(process.env.MONEY_SEED ?? 20261231)
const numRuns = Number(process.env.MONEY_RUNS ?? 12)

const song = audioFile('mp3', { seconds: 1 })
const sumOf = (rows: any[], part = (row) => row.amount) =>
  rows.reduce((sum, row) => sum + Number(part(row)), 0)

/** Stripe says no to many of these in many states, which is part of the game. */
function unlessRefused(call) {
  return call.catch((error) => {
    if (error.statusCode >= 500 || error instanceof TypeError) throw error
  })
}

/** What can happen to a paid order's money. `n` picks the payment, card or amount. */
function movesFor({ boss, customer, id }) {
  const stripe = payments()
  const path = `/api/orders/${id}`
  async function pick(kind: string, n: number) {
    const list = (await stripe.books(id))[kind]
    return list[n % list.length] ?? { id: 'none' }
  }
  const control = async (kind: string, n: number, more: string, body = {}) =>
    unlessRefused(stripe.control(`/${kind}/${(await pick(kind, n)).id}${more}`, body))
  function mayRefuse({ status, error, body }) {
    expect([200, 201, 400, 409], error).toContain(status)
    return body
  }
  async function buy(choices: object, n: number) {
    const response = await customer.post(`${path}/additions`, choices)
    // Tabs that ask for different things at once close each other's page, and one may have to retry.
    const { sessionId } = response.status === 503 ? response.body : mayRefuse(response)
    if (!sessionId) return
    await payFrom(n % 5 ? 'GB' : 'FR', sessionId, n % 2 ? CARDS.refundPending : CARDS.pays)
    if (n % 3) await customer.post('/api/verify-payment-and-create-order', { sessionId })
  }

  return {
    add: (n) => buy(n % 2 ? { package: 'premium' } : { addOns: ['extra-verse'] }, n >> 1),
    tip: (n) => buy({ tip: 500 + n * 7 }, n),
    deliver: async () => mayRefuse(await boss.upload('/api/songs', song, { order: id })),
    async refund(n) {
      const paid = await sql(
        `select id from checkouts where order_id = $1 and status = 'paid' order by paid_at`,
        [id],
      )
      const paymentId = n % 3 ? paid[n % paid.length].id : undefined
      const amount = n % 7 ? n * 9 : undefined
      mayRefuse(await boss.post(`${path}/refund`, { reason: 'Test', paymentId, amount }))
    },
    async refundAtStripe(n) {
      const { payment_intent } = await pick('sessions', n)
      if (payment_intent)
        await unlessRefused(stripe.stripe.refunds.create({ payment_intent, amount: n * 7 }))
    },
    finishRefund: (n) => control('refunds', n, '', { status: n % 3 ? 'failed' : 'succeeded' }),
    dispute: (n) => control('sessions', n, '/dispute', n % 5 ? { amount: 50 + n * 4 } : {}),
    endDispute: (n) => control('disputes', n, '', { status: n % 3 ? 'lost' : 'won' }),
    webhook: (n) => control('events', n, '/deliver'),
    cancel: async (n) => n % 2 && mayRefuse(await boss.post(`${path}/cancel`, { reason: 'Test' })),
  }
}

const step = (...names) => fc.tuple(fc.constantFrom(...names), fc.integer({ min: 1, max: 100 }))
const trouble = ['refund', 'refund', 'refundAtStripe', 'finishRefund', 'dispute', 'endDispute']
/** Rounds follow one another; the steps of one round happen at once. */
const rounds = (steps, minLength, maxLength) =>
  fc.array(fc.array(steps, { minLength: 1, maxLength: 3 }), { minLength, maxLength })

const history = fc.record({
  tax: fc.constantFrom('off', 'included', 'added'),
  discount: fc.constantFrom(null, { percentOff: 33 }, { amountOff: 701 }),
  webhooks: fc.constantFrom('hold', 'repeat', undefined),
  before: rounds(step('add', 'add', 'add', 'add', 'webhook', ...trouble), 1, 2),
  after: rounds(step('tip', 'tip', 'tip', 'tip', 'add'), 1, 1),
  last: rounds(step('tip', 'webhook', 'cancel', 'finishRefund', 'endDispute', ...trouble), 3, 5),
})

/** What the artist should have, from Stripe's records alone: half of the music, and every tip. */
async function expectFairPay(boss, id: string) {
  const { sessions, refunds, disputes } = await payments().books(id)
  const used = await sql(
    `select session_id, kind from checkouts where order_id = $1 and status = 'paid'`,
    [id],
  )
  const { status, deliveredAt } = await readOrder(boss, id)
  const share = deliveredAt && status !== 'cancelled' ? 0.5 : 0
  const fair = sumOf(used, ({ session_id, kind }) => {
    const { amount_total, total_details, payment_intent } = sessions.find(
      (session) => session.id === session_id,
    )
    const gone = (rows, ...states) =>
      sumOf(
        rows.filter((row) => row.payment_intent === payment_intent && states.includes(row.status)),
      )
    const kept = amount_total - gone(refunds, 'pending', 'succeeded') - gone(disputes, 'lost')
    const beforeTax = (Math.max(kept, 0) * (amount_total - total_details.amount_tax)) / amount_total
    return beforeTax * (kind === 'tip' ? 1 : share)
  })
  const earned = sumOf(await sql('select amount from earnings where order_id = $1', [id]))
  expect(Math.abs(earned - fair), 'a cent of rounding a payment').toBeLessThanOrEqual(used.length)

  return {
    addition: used.some(({ kind }) => kind === 'addition'),
    tip: used.some(({ kind }) => kind === 'tip'),
    tax: sessions.some(({ total_details }) => total_details.amount_tax > 0),
    discount: sessions.some(({ total_details }) => total_details.amount_discount > 0),
    'failed refund': refunds.some((refund) => refund.status === 'failed'),
    'lost dispute': disputes.some((dispute) => dispute.status === 'lost'),
  }
}

test(
  'with additions, tips, discounts, tax, disputes and failing refunds, statement, ledger and Stripe are equal',
  { timeout: numRuns * 30_000 },
  async () => {
    const [boss, { artistId }] = [await admin(), await artistWithLogin()]
    onTestFinished(async () => void (await switchTax(boss, 'off')))
    const reached: Record<string, boolean>[] = []

    const agree = fc.asyncProperty(history, async ({ tax, discount, webhooks, ...play }) => {
      await switchTax(boss, tax)
      const customer = await newCustomer()
      const { sessionId, orderId: id } = await must(
        customer.post('/api/create-checkout', {
          ...orderRequest({ package: 'basic', orderDetails: { artistId } }),
          discountCode: discount ? (await newDiscount(boss, discount)).code : undefined,
        }),
      )
      const turnOff = await payments().turnOn({ scope: id, webhooks })
      await payFrom('GB', sessionId, CARDS.refundPending)
      await must(customer.post('/api/verify-payment-and-create-order', { sessionId }))

      const moves = movesFor({ boss, customer, id })
      for (const round of [...play.before, [['deliver', 0]], ...play.after, ...play.last])
        await Promise.all(round.map(([name, n]) => moves[name](n)))
      // The first pass may itself cause refunds, whose events the second takes in.
      for (let pass = 0; pass < 2; pass++) await must(boss.post('/api/reconcile-payments'))
      await expectBooksToAgree([id], boss)
      reached.push(await expectFairPay(boss, id))
      await turnOff()
      // No real admin works this fast, and the tests that follow share this one.
      await sql(`delete from rate_limits where key ~ '^(stripe-chore|refund-or-cancel):'`)
    })
    await fc.assert(agree, { seed, numRuns, endOnFailure: true })

    const missed = Object.keys(reached[0]).filter((key) => !reached.some((run) => run[key]))
    expect(missed, 'what no run ended with').toEqual([])
  },
)
