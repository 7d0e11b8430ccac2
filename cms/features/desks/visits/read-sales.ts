import { count, isNull, sql } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import { MAX_REPORT_DAYS } from '../../../domain/desks/visits.ts'
import { shopCurrency } from '../../../domain/values/shop-currency.ts'
import { revenueByDay } from '../morning/read-revenue.ts'
import { shopDays } from '../morning/shop-days.ts'
import { querySales, type SalesRow } from './query-sales.ts'
import { runsOf } from './runs-of-days.ts'

/** Each day's sales, with the totals that the day had when they were read. */
const known = new Map<string, { totals: string; rows: SalesRow[] }>()

/** They come from indexes alone, and change with any order, payment, refund or deleted account. */
async function totalsByDay(
  req: PayloadRequest,
  [from, to]: [string, string],
  timeZone: string,
): Promise<{ day: string; totals: string }[]> {
  const period = shopDays(from, to, timeZone)
  const [revenue, placed, erased] = await Promise.all([
    revenueByDay(req, period),
    database(req)
      .select({ index: period.indexOf(orders.createdAt), orders: count() })
      .from(orders)
      .where(period.include(orders.createdAt))
      .groupBy(sql`1`),
    database(req).$count(orders, isNull(orders.user)),
  ])
  const placedOn = new Map(placed.map((row) => [row.index, row.orders]))
  return revenue.map(({ day, cents, orders: paid }, index) => ({
    day,
    totals: [timeZone, shopCurrency(), erased, placedOn.get(index), paid, cents].join(),
  }))
}

/**
 * Each day's checkouts, payments and revenue, by source and occasion. Reading every order of a
 * period is slow, so a day is read again only when its totals have changed. Those are the morning
 * page's, which keeps the two in agreement in every web process, and costs a sale nothing.
 */
export async function readSales(
  req: PayloadRequest,
  range: [from: string, to: string],
  timeZone: string,
): Promise<Map<string, SalesRow[]>> {
  const now = new Map((await totalsByDay(req, range, timeZone)).map((row) => [row.day, row.totals]))
  const sales = new Map<string, SalesRow[]>()
  for (const [day, totals] of now) {
    const kept = known.get(day)
    if (kept?.totals === totals) sales.set(day, kept.rows)
  }
  if (known.size > 2 * MAX_REPORT_DAYS) known.clear()

  for (const run of runsOf([...now.keys()].filter((day) => !sales.has(day)))) {
    const period = shopDays(...run, timeZone)
    const read = await querySales(req, period)
    for (const [index, day] of period.days.entries()) {
      const rows = read[index] ?? []
      sales.set(day, rows)
      known.set(day, { totals: `${now.get(day)}`, rows })
    }
  }
  return sales
}
