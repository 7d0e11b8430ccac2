import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { mailsAbout, payments, readOrder, startCheckout } from '../../support/orders.ts'
import { admin, newCustomer } from '../../support/people.ts'
import { CARDS } from '../../support/simulator.ts'

const seed = Number(process.env.MONEY_SEED ?? 20261225)
const numRuns = Number(process.env.MONEY_RUNS ?? 24)

/** Stripe says no to many of these in many states, which is part of the game. */
function unlessRefused(call) {
  return call.catch((error) => {
    if (error.statusCode >= 500 || error instanceof TypeError) throw error
  })
}

/** Everything that can happen to one order. `n` picks the session, card, event or amount. */
function movesFor({ boss, customer, id }) {
  const stripe = payments()
  const pick = async (kind, n) => {
    const list = (await stripe.books(id))[kind]
    return list[list.length - 1 - (n % list.length)] ?? { id: 'none' }
  }
  const control = async (kind, n, path, body = {}) =>
    unlessRefused(stripe.control(`/${kind}/${(await pick(kind, n)).id}${path}`, body))
  const ask = async (person, path, body = {}) => {
    const { status, error } = await person.post(path, body)
    expect([200, 409], `${path}: ${error}`).toContain(status)
  }
  const cards = [CARDS.pays, CARDS.pays, CARDS.refundPending, CARDS.declined]

  return {
    pay: async (n) =>
      stripe.pay(
        (await pick('sessions', 0)).id,
        cards[n % 4],
        n % 5 ? {} : { promotionCode: 'WELCOME10' },
      ),
    // A session that the shop has replaced is paid after all, and so is its successor.
    async payExpired(n) {
      await control('sessions', 0, '/expire')
      await ask(customer, `/api/orders/${id}/checkout`)
      const expired = (await stripe.books(id)).sessions.filter(({ status }) => status === 'expired')
      const session = expired[n % expired.length]
      if (!session) return
      await unlessRefused(stripe.control(`/sessions/${session.id}/reopen`))
      await Promise.all([stripe.pay(session.id), stripe.pay((await pick('sessions', 0)).id)])
    },
    retry: () => ask(customer, `/api/orders/${id}/checkout`),
    verify: async (n) =>
      ask(customer, '/api/verify-payment-and-create-order', {
        sessionId: (await pick('sessions', n)).id,
      }),
    webhook: (n) => control('events', n, '/deliver'),
    expire: (n) => control('sessions', n, '/expire'),
    cancel: (n) => ask(n % 2 ? customer : boss, `/api/orders/${id}/cancel`),
    refund: (n) =>
      ask(boss, `/api/orders/${id}/refund`, { reason: 'Test', amount: n % 4 ? n * 30 : undefined }),
    async refundAtStripe(n) {
      const { payment_intent } = await pick('sessions', n)
      if (payment_intent)
        await unlessRefused(stripe.stripe.refunds.create({ payment_intent, amount: n * 30 }))
    },
    finishRefund: (n) => control('refunds', n, '', { status: n % 2 ? 'failed' : 'succeeded' }),
  }
}

const step = (...names) => fc.tuple(fc.constantFrom(...names), fc.integer({ min: 1, max: 100 }))
const early = step('pay', 'pay', 'pay', 'retry', 'expire', 'verify', 'payExpired')
const any = step(
  'pay',
  'payExpired',
  'retry',
  'verify',
  'verify',
  'webhook',
  'webhook',
  'expire',
  'cancel',
  'refund',
  'refund',
  'refundAtStripe',
  'finishRefund',
)
/** Rounds follow one another; the steps of one round happen at once. */
const rounds = (steps, minLength, maxLength) =>
  fc.array(fc.array(steps, { minLength: 1, maxLength: 3 }), { minLength, maxLength })

async function sum(query, id) {
  return Number(
    (await sql(`select coalesce(sum(amount), 0) as sum from ${query} and order_id = $1`, [id]))[0]
      .sum,
  )
}

async function expectBooksToAgree(boss, id) {
  // The first pass may itself cause refunds, whose events the second takes in.
  for (let pass = 0; pass < 2; pass++) await must(boss.post('/api/reconcile-payments'))
  const { charged, refunded, sessions, refunds } = await payments().books(id)
  const order = await readOrder(boss, id)

  expect(await sum(`checkouts where status in ('paid', 'surplus')`, id)).toBe(charged)
  expect(await sum(`refunds where status in ('pending', 'succeeded')`, id)).toBe(refunded)
  expect(await sum(`refunds where status = 'requested'`, id)).toBe(0)
  expect(await mailsAbout(id, 'receipt')).toBe(order.paidAt ? 1 : 0)
  expect(sessions.filter(({ status }) => status === 'open').length).toBeLessThanOrEqual(
    order.status === 'pending' ? 1 : 0,
  )
  if (order.status === 'pending') expect(charged).toBe(0)
  if (order.status === 'paid') expect(order.amountRefunded).toBeLessThan(order.amountPaid)

  // A refund that the bank failed stays with the shop until an admin repeats it.
  if (refunds.some(({ status }) => status === 'failed')) {
    expect(await mailsAbout(id, 'refund-failed-alert')).toBeGreaterThan(0)
  } else {
    expect(order.amountPaid - order.amountRefunded).toBe(charged - refunded)
    if (order.status === 'cancelled') expect(refunded).toBe(charged)
  }
  return {
    paid: Boolean(order.paidAt),
    refunded: refunded > 0,
    surplus: charged > order.amountPaid,
  }
}

test(
  "whatever happens to an order, in whatever order, the shop's books equal Stripe's",
  { timeout: numRuns * 10_000 },
  async () => {
    const boss = await admin()
    const outcomes = []
    let customer

    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom('hold', 'repeat', undefined),
        rounds(early, 1, 3),
        rounds(any, 2, 5),
        async (webhooks, first, later) => {
          // Signing up is slow, but one account cannot behave like this for long without being blocked.
          if (outcomes.length % 4 === 0) customer = await newCustomer()
          await sql('delete from fraud_signals where user_id = $1', [customer.id])
          const { orderId: id } = await startCheckout(customer)
          const turnOff = await payments().turnOn({ scope: id, webhooks })
          const moves = movesFor({ boss, customer, id })
          for (const round of [...first, ...later])
            await Promise.all(round.map(([name, n]) => moves[name](n)))
          outcomes.push(await expectBooksToAgree(boss, id))
          await turnOff()
          // No real admin works this fast, and the tests that follow share this one.
          await sql(`delete from rate_limits where key ~ '^(stripe-chore|refund-or-cancel):'`)
        },
      ),
      { seed, numRuns, endOnFailure: true },
    )

    for (const outcome of ['paid', 'refunded', 'surplus']) {
      expect(
        outcomes.some((reached) => reached[outcome]),
        `no run ended ${outcome}`,
      ).toBe(true)
    }
  },
)
