import { count, gte, sql, sum } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import { REVENUE_DAYS, type RevenueDay } from '../../../domain/desks/morning.ts'
import { netOf } from '../../../domain/payments/books.ts'

const DAY_MS = 86_400_000

/** By the day of payment in UTC, less whatever has gone back since. Oldest first. */
export async function readRevenue(req: PayloadRequest): Promise<RevenueDay[]> {
  const days = Array.from({ length: REVENUE_DAYS }, (_, index) =>
    new Date(Date.now() - (REVENUE_DAYS - 1 - index) * DAY_MS).toISOString().slice(0, 10),
  )
  const day = sql`(${orders.paidAt} at time zone 'UTC')::date`
  const sales = await database(req)
    .select({
      day: sql<string>`to_char(${day}, 'YYYY-MM-DD')`,
      amountPaid: sum(orders.amountPaid).mapWith(Number),
      amountRefunded: sum(orders.amountRefunded).mapWith(Number),
      amountLost: sum(orders.amountLost).mapWith(Number),
      orders: count(),
    })
    .from(orders)
    .where(gte(orders.paidAt, `${days[0]}T00:00:00Z`))
    .groupBy(day)
  return days.map((day) => {
    const sold = sales.find((each) => each.day === day)
    return { day, cents: sold ? netOf(sold) : 0, orders: sold?.orders ?? 0 }
  })
}
