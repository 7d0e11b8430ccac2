import { expect, onTestFinished, test } from 'vitest'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { audioFile } from '../../support/audio-files.ts'
import { expectBooksToAgree, figuresOf, statementOf } from '../../support/books.ts'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { earnedOn } from '../../support/desks.ts'
import { aPaidOrder, aPendingOrder } from '../../support/order-states.ts'
import { payments } from '../../support/orders.ts'
import { admin } from '../../support/people.ts'

const FEE = 175

const refund = async ({ id }, amount) =>
  must((await admin()).post(`/api/orders/${id}/refund`, { amount, reason: 'Goodwill' }))
const reconcile = async () => must((await admin()).post('/api/reconcile-payments'))

async function failLastRefund({ id }) {
  const { refunds } = await payments().books(id)
  await payments().control(`/refunds/${refunds.at(-1).id}`, { status: 'failed' })
  await reconcile()
}

async function lastRows(list: string) {
  const boss = await admin()
  const { month } = await statementOf(boss)
  return (await must(boss.get(`/api/statements/${month}/rows?list=${list}&page=9999`))).rows
}

test("a sale has its fee and Stripe's ids, in the statement, its rows and its CSV", async () => {
  const boss = await admin()
  const before = await statementOf(boss)
  const order = await anAcceptedOrder(await artistWithLogin())
  await must(boss.upload('/api/songs', audioFile('mp3'), { order: order.id }))

  const after = await statementOf(boss)
  const gained = ['sales', 'fees', 'net', 'owed'].map((name) => after[name] - before[name])
  expect(gained).toEqual([4999, FEE, 4999 - FEE, await earnedOn(order)])
  const [charge] = await payments().balance(order.id)
  const [payment] = await sql('select * from checkouts where order_id = $1', [order.id])
  expect([Number(payment.fee), payment.charge_id]).toEqual([FEE, charge.source])
  expect((await lastRows('fees')).find(({ orderId }) => orderId === order.id)).toMatchObject({
    amount: FEE,
    stripeId: payment.payment_intent_id,
    transactionId: charge.id,
  })
  const csv = await must(boss.get(`/api/statements/${after.month}?format=csv`))
  expect(csv).toMatch(new RegExp(`"USD",49.99,.*,1.75,.*,48.24,.*"${charge.id}"`))
  expect(csv).toContain(`,"USD",${after.sales / 100},`)
})

test('refunds, a failed one, a debt paid another way and disputes all agree with Stripe', async () => {
  const order = await aPaidOrder()
  await refund(order, 1000)
  await refund(order, 500)
  await failLastRefund(order)
  const closing = { amount: 500, outcome: 'repaid', reason: 'By transfer' }
  await must((await admin()).post(`/api/orders/${order.id}/close-debt`, closing))
  await expectBooksToAgree([order.id])

  const asked = { amount: 2000, status: 'warning_needs_response' }
  const { id } = await payments().control(`/sessions/${order.sessionId}/dispute`, asked)
  for (const [status, disputes] of Object.entries({ needs_response: 2000, lost: 2000, won: 0 })) {
    await payments().control(`/disputes/${id}`, { status })
    await reconcile()
    await expectBooksToAgree([order.id])
    const figures = { refunds: 1000, repaid: 500, disputes, fees: FEE + 1500 }
    expect(await figuresOf([order.id])).toMatchObject(figures)
  }
})

test('a payment in error is no sale', async () => {
  const order = await aPendingOrder()
  await must(order.customer.post(`/api/orders/${order.id}/cancel`))
  await payments().control(`/sessions/${order.sessionId}/reopen`)
  await payments().pay(order.sessionId)
  await expect
    .poll(() => figuresOf([order.id]))
    .toMatchObject({ sales: 0, refunds: 0, paidInError: 4999, errorsReturned: 4999, fees: FEE })
  await expectBooksToAgree([order.id])
})

test('it says what Stripe has not told yet, and what only Stripe has', async () => {
  const order = await aPendingOrder()
  const isListed = async (list, id) =>
    (await lastRows(list)).some((row) => [row.orderId, row.stripeId].includes(id))
  const turnOff = await payments().turnOn({ scope: order.id, transactions: 'late' })
  onTestFinished(turnOff)
  await payments().pay(order.sessionId)
  expect(await isListed('awaited', order.id)).toBe(true)
  await turnOff()
  expect(await isListed('awaited', order.id)).toBe(false)

  onTestFinished(await payments().turnOn({ scope: order.id, webhooks: 'drop' }))
  const [{ source: charge }] = await payments().balance(order.id)
  const made = await payments().stripe.refunds.create({ charge, amount: 700 })
  expect(await isListed('unmatched', made.id)).toBe(true)
  await reconcile()
  expect(await isListed('unmatched', made.id)).toBe(false)

  onTestFinished(await payments().turnOn({ api: 'down', request: 'GET /v1/balance_transactions' }))
  expect((await statementOf(await admin())).notices).toEqual([
    expect.stringContaining('Stripe could not be reached'),
  ])
})

test('fees in another currency stand apart', async () => {
  const order = await aPendingOrder()
  onTestFinished(await payments().turnOn({ scope: order.id, settlesIn: 'eur' }))
  await payments().pay(order.sessionId)
  await refund(order, 1000)
  await expectBooksToAgree([order.id])
  expect(await figuresOf([order.id])).toMatchObject({ sales: 4999, refunds: 1000, fees: 0 })
  expect((await statementOf(await admin())).otherCurrencies).toEqual([
    expect.objectContaining({ currency: 'eur', sales: 0 }),
  ])
})

test('a month that is none, or has not ended, is refused with the reason', async () => {
  const boss = await admin()
  expect((await boss.get('/api/statements/2027-13')).error).toContain('such as 2027-01')
  const { month, close } = await statementOf(boss)
  expect(close).toBeNull()
  expect((await boss.post(`/api/statements/${month}/close`)).error).toContain('has not ended')
})

test("the orders export takes the filters of the CMS's list and of the order desk", async () => {
  const [paid, pending] = [await aPaidOrder(), await aPendingOrder()]
  const numbers = [(await paid.read()).number, (await pending.read()).number]
  const exported = async (query: string) => {
    const csv = await must((await admin()).get(`/api/orders/export?${query}`))
    return csv
      .trim()
      .split('\r\n')
      .slice(1)
      .map((row) => JSON.parse(row.split(',')[0]))
  }
  const both = `where[number][in]=${numbers}`
  expect(await exported(`${both}&sort=createdAt`)).toEqual(numbers)
  expect(await exported(`${both}&where[status][equals]=paid`)).toEqual([numbers[0]])
  expect(await exported(`${both}&status=pending`)).toEqual([numbers[1]])
  expect((await (await admin()).get('/api/orders/export?where[nothing][equals]=1')).status).toBe(
    400,
  )
})
