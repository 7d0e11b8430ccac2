import { and, eq, ne, type SQL, sql, sum } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { checkouts } from '../../../db-schema.ts'
import { REVENUE_DAYS, type RevenueDay } from '../../../domain/desks/morning.ts'
import { plainDay } from '../../../domain/values/moment.ts'
import { addDays } from '../../../domain/values/plain-days.ts'
import { shopCurrency } from '../../../domain/values/shop-currency.ts'
import { type ShopDays, shopDays } from './shop-days.ts'

const { paidAt, kind, kept, status, currency } = checkouts

/** The payments of these days that are revenue. */
export function isRevenueOf(period: ShopDays): SQL | undefined {
  const isOurs = eq(currency, shopCurrency())
  return and(eq(status, 'paid'), isOurs, ne(kind, 'tip'), period.include(paidAt))
}

/** Sums over such payments: without tax or whatever has gone back since. An addition is no order. */
export const TAKINGS = {
  cents: sum(kept).mapWith(Number),
  orders: sql<number>`count(*) filter (where ${eq(kind, 'order')})::int`,
}

/** By the day of each payment. Oldest first. */
export async function revenueByDay(req: PayloadRequest, period: ShopDays): Promise<RevenueDay[]> {
  const sales = await database(req)
    .select({ index: period.indexOf(paidAt), ...TAKINGS })
    .from(checkouts)
    .where(isRevenueOf(period))
    .groupBy(sql`1`)
  const byIndex = new Map(sales.map((sold) => [sold.index, sold]))
  return period.days.map((day, index) => {
    const sold = byIndex.get(index)
    return { day, cents: sold?.cents ?? 0, orders: sold?.orders ?? 0 }
  })
}

export function readRevenue(req: PayloadRequest, timeZone: string): Promise<RevenueDay[]> {
  const today = plainDay(new Date(), timeZone)
  return revenueByDay(req, shopDays(addDays(today, 1 - REVENUE_DAYS), today, timeZone))
}
