import { and, eq, gte, ne, sql, sum } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { checkouts } from '../../../db-schema.ts'
import { REVENUE_DAYS, type RevenueDay } from '../../../domain/desks/morning.ts'
import { endOfDay } from '../../../domain/values/end-of-day.ts'
import { plainDay } from '../../../domain/values/moment.ts'
import { shopCurrency } from '../../../domain/values/shop-currency.ts'

const DAY_MS = 86_400_000

/** Working out where the days begin takes longer than the query, and changes only at midnight. */
let known: { key: string; starts: string[] } | undefined

/** By the day of each payment, without tax, tips or whatever has gone back since. Oldest first. */
export async function readRevenue(req: PayloadRequest, timeZone: string): Promise<RevenueDay[]> {
  const today = Date.parse(plainDay(new Date(), timeZone))
  const dayBefore = (count: number): string =>
    new Date(today - count * DAY_MS).toJSON().slice(0, 10)
  const days = Array.from({ length: REVENUE_DAYS }, (_, index) =>
    dayBefore(REVENUE_DAYS - 1 - index),
  )
  // The days are cut here, because PostgreSQL may not know a zone by the name that a browser gives it.
  const key = `${today} ${timeZone}`
  if (known?.key !== key) {
    const starts = days.map((_, index) =>
      new Date(+endOfDay(dayBefore(REVENUE_DAYS - index), timeZone) + 1000).toISOString(),
    )
    known = { key, starts }
  }
  const { starts } = known
  const { paidAt, kind, kept, status } = checkouts
  const isOurs = eq(checkouts.currency, shopCurrency())
  const sales = await database(req)
    .select({
      position: sql<number>`width_bucket(${paidAt}, ${sql.param(starts)}::timestamptz[])`,
      cents: sum(kept).mapWith(Number),
      orders: sql<number>`count(*) filter (where ${eq(kind, 'order')})::int`,
    })
    .from(checkouts)
    .where(and(eq(status, 'paid'), isOurs, ne(kind, 'tip'), gte(paidAt, `${starts[0]}`)))
    .groupBy(sql`1`)
  return days.map((day, index) => {
    const sold = sales.find(({ position }) => position === index + 1)
    return { day, cents: sold?.cents ?? 0, orders: sold?.orders ?? 0 }
  })
}
