import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { FIGURE_NAMES, netAtStripe } from '../../cms/domain/desks/statement.ts'
import { addMonths } from '../../cms/domain/values/months.ts'
import { type Client, must } from './client.ts'
import { sql } from './database.ts'
import { payments } from './orders.ts'
import { admin } from './people.ts'
import { shop } from './shop.ts'

const sumOf = (rows: any[], part: (row) => number) =>
  rows.reduce((sum, row) => sum + Number(part(row)), 0)
const columnOf = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)

/** The statement of a month, or of the current one. Reading it brings the books up to date. */
export async function statementOf(staff: Client, month?: string) {
  month ??= (await must(staff.get('/api/statements'))).current
  return must(staff.get(`/api/statements/${month}`))
}

/** What all months together hold for these orders, one row for each currency. */
async function journalOf(orderIds: string[], currency: string) {
  const sums = FIGURE_NAMES.map((name) => `sum(${columnOf(name)})::int as "${name}"`)
  return sql(
    `select coalesce(currency, $2) as currency, ${sums}, count(nullif(awaited and closed_in is null, false))::int as awaited
      from journal_entries where about_order = any($1) group by 1`,
    [orderIds, currency],
  )
}

/** The figures of these orders in the shop's currency, over all months. */
export async function figuresOf(orderIds: string[], staff?: Client) {
  const { currency } = await statementOf(staff ?? (await admin()))
  return (await journalOf(orderIds, currency)).find((row) => row.currency === currency)
}

/** An account that settles in another currency is compared in that one, where `converted` stands. */
function assertEqualsBalance(totals: any[], transactions: any[]) {
  const settledIn = new Set(transactions.map(({ currency }) => currency))
  const isConverted = transactions.some(({ exchange_rate }) => exchange_rate)
  const currencies = isConverted ? settledIn : [...settledIn, ...totals.map((row) => row.currency)]
  for (const currency of currencies) {
    const [ours, theirs] = [totals, transactions].map((rows) =>
      rows.filter((row) => row.currency === currency),
    )
    const feeOf = ({ type, amount, fee }) => (type === 'stripe_fee' ? -amount : fee)
    assert.deepEqual(
      { currency, net: sumOf(ours, netAtStripe), fees: sumOf(ours, ({ fees }) => fees) },
      { currency, net: sumOf(theirs, ({ net }) => net), fees: sumOf(theirs, feeOf) },
    )
  }
}

/** Without `orderIds`, of the whole shop. */
async function assertEqualsRecords(totals: any[], orderIds: string[] | null) {
  const [records] = await sql(
    `select
      (select coalesce(sum(amount), 0)::int from earnings
        where kind not in ('payout', 'void') and ($1::uuid[] is null or order_id = any($1))) as earnings,
      coalesce(sum(amount), 0)::int as paid, coalesce(sum(discount), 0)::int as discounts,
      coalesce(sum(tax), 0)::int as tax
      from checkouts where status = 'paid' and ($1::uuid[] is null or order_id = any($1))`,
    [orderIds],
  )
  const booked = {
    earnings: sumOf(totals, (row) => row.earnings),
    paid: sumOf(totals, (row) => row.sales + row.tips - row.discounts + row.tax),
    discounts: sumOf(totals, (row) => row.discounts),
    tax: sumOf(totals, (row) => row.tax),
  }
  assert.deepEqual(booked, records)
}

/** Webhooks and refunds may still be on their way, so a difference counts only if it lasts. */
async function eventually(check: () => Promise<void>, triesLeft = 40): Promise<void> {
  try {
    await check()
  } catch (error) {
    if (triesLeft === 0) throw error
    await sleep(250)
    await eventually(check, triesLeft - 1)
  }
}

/** Statement, ledger and simulator are equal for these orders, whatever else the shop holds. */
export async function expectBooksToAgree(orderIds: string[], staff?: Client) {
  const reader = staff ?? (await admin())
  await eventually(async () => {
    const totals = await journalOf(orderIds, (await statementOf(reader)).currency)
    const transactions = await Promise.all(orderIds.map((id) => payments().balance(id)))
    assertEqualsBalance(totals, transactions.flat())
    await assertEqualsRecords(totals, orderIds)
    assert.equal(
      sumOf(totals, ({ awaited }) => awaited),
      0,
      'Stripe has not confirmed every entry',
    )
  })
}

/** The same for a whole shop, from the statements of all its months as an admin gets them. */
export async function expectShopToAgree(staff: Client) {
  await eventually(async () => {
    const months = [await statementOf(staff)]
    const [{ first }] = await sql(
      `select to_char(min(happened_at) - interval '1 day', 'YYYY-MM') as first from journal_entries`,
    )
    while (first && months[0].month > first)
      months.unshift(await statementOf(staff, addMonths(months[0].month, -1)))

    const orderIds = (await sql('select id from orders')).map(({ id }) => id)
    const fees = await sql(`select id from stripe_transactions where type = 'stripe_fee'`)
    // Several shops share the simulator's account.
    const transactions = (await payments().balance()).filter(
      ({ id, orderId }) => orderIds.includes(orderId) || fees.some((fee) => fee.id === id),
    )
    const totals = months.flatMap((month) => [month, ...month.otherCurrencies])
    assertEqualsBalance(totals, transactions)
    await assertEqualsRecords(totals, null)

    const { balances } = await must(staff.get('/api/earnings/balances'))
    assert.deepEqual(
      [months.at(-1).owed, sumOf(months, ({ payouts }) => payouts)],
      [sumOf(balances, ({ owed }) => owed), sumOf(balances, ({ paidOut }) => paidOut)],
    )
    assert.deepEqual(
      months.map(({ owedBefore }) => owedBefore),
      [0, ...months.slice(0, -1).map(({ owed }) => owed)],
    )
  })
}

/**
 * Ends the current month for the books, by moving all that has happened to money into the last
 * minutes of the month before. Gives that month, such as `2026-12`, which can now be closed.
 * It is for a shop from `startLiveShop` that has closed no month yet.
 */
export async function endTheMonth(staff: Client): Promise<string> {
  assert.match(shop().databaseUrl, /\/live_/, 'Only a shop of its own can have its month ended')
  const { month, startsAt } = await statementOf(staff)
  const seconds = Math.ceil((Date.now() - Date.parse(startsAt)) / 1000) + 60
  const times = {
    checkouts: ['paid_at'],
    refunds: ['created_at', 'updated_at'],
    disputes: ['created_at', 'updated_at', 'read_at'],
    earnings: ['created_at'],
    stripe_transactions: ['happened_at'],
    journal_entries: ['happened_at'],
  }
  const moves = Object.entries(times).map(
    ([table, columns]) =>
      `update ${table} set ${columns.map((name) => `${name} = ${name} - interval '${seconds} seconds'`)}`,
  )
  await sql([`select pg_advisory_xact_lock(hashtextextended('journal', 0))`, ...moves].join(';'))
  return addMonths(month, -1)
}
