import {
  and,
  count,
  eq,
  isNull,
  lt,
  notExists,
  type SQL,
  sql,
} from '@payloadcms/db-postgres/drizzle'
import { alias } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { database, subquery } from '../../../adapters/database.ts'
import { checkouts, orders } from '../../../db-schema.ts'
import type { Dimension, Figures } from '../../../domain/desks/visits.ts'
import { UNKNOWN } from '../../../domain/site/fold-source.ts'
import type { Source } from '../../../domain/site/source.ts'
import { isRevenueOf, TAKINGS } from '../morning/read-revenue.ts'
import type { ShopDays } from '../morning/shop-days.ts'

export type SalesRow = Record<Dimension, string> & Partial<Figures>

function partOfSource(part: keyof Source): SQL<string> {
  return sql<string>`coalesce(${orders.source} ->> ${part}::text, ${UNKNOWN})`
}

const KEYS = {
  source: partOfSource('name'),
  campaign: partOfSource('campaign'),
  landing: partOfSource('landing'),
  occasion: orders.occasion,
}
const DAY_AND_KEYS = sql`1, 2, 3, 4, 5`

/** Editing an unpaid order replaces it with another, and that is still one checkout. */
function isFirstOfItsDraft(): SQL {
  const earlier = alias(orders, 'earlier')
  const isReplaced = and(
    eq(earlier.draftId, orders.draftId),
    eq(earlier.user, orders.user),
    lt(earlier.createdAt, orders.createdAt),
    isNull(earlier.paidAt),
  )
  return notExists(subquery.select({ id: earlier.id }).from(earlier).where(isReplaced))
}

/** For each of the days: the orders that were placed on it, and what was paid on it. */
export async function querySales(req: PayloadRequest, period: ShopDays): Promise<SalesRow[][]> {
  const [placed, paid] = await Promise.all([
    database(req)
      .select({ index: period.indexOf(orders.createdAt), ...KEYS, checkouts: count() })
      .from(orders)
      .where(and(period.include(orders.createdAt), isFirstOfItsDraft()))
      .groupBy(DAY_AND_KEYS),
    database(req)
      .select({
        index: period.indexOf(checkouts.paidAt),
        ...KEYS,
        payments: TAKINGS.orders,
        cents: TAKINGS.cents,
      })
      .from(checkouts)
      .innerJoin(orders, eq(orders.id, checkouts.order))
      .where(isRevenueOf(period))
      .groupBy(DAY_AND_KEYS),
  ])
  const days = period.days.map((): SalesRow[] => [])
  for (const row of [...placed, ...paid]) days[row.index]?.push(row)
  return days
}
