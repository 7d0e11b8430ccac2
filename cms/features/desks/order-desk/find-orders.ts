import { sql } from '@payloadcms/db-postgres'
import { and, desc, eq, inArray, lt, not, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { hasWords } from '../../../adapters/folded-search.ts'
import { artists, orders, users } from '../../../db-schema.ts'
import type { OrderSearch } from '../../../domain/desks/order-search.ts'
import type { Order } from '../../../payload-types.ts'
import { isOpen, isReadingLyrics } from '../../orders/stage/order-stage.ts'
import { orderSearch } from './search-table.ts'

export type OrderFilter = Omit<OrderSearch, 'page'> & { currency?: string }

/** PostgreSQL leaves out the wide table of this join unless a filter needs it. */
function source({ search }: OrderFilter): SQL {
  if (!search) return sql`${orders}`
  const isSame = and(eq(orders.id, orderSearch.id), eq(orders.createdAt, orderSearch.createdAt))
  return sql`${orderSearch} left join ${orders} on ${isSame}`
}

function conditions({
  search,
  status,
  package: packageKey,
  currency,
}: OrderFilter): SQL | undefined {
  return and(
    search ? hasWords(orderSearch.words, search) : undefined,
    status && (status === 'open' || status === 'late' ? isOpen : eq(orders.status, status)),
    status === 'late'
      ? and(lt(orders.dueAt, new Date().toISOString()), not(isReadingLyrics))
      : undefined,
    packageKey ? eq(orders.package, packageKey) : undefined,
    currency ? eq(orders.currency, currency) : undefined,
  )
}

export async function countOrders(req: PayloadRequest, filter: OrderFilter): Promise<number> {
  return database(req).$count(source(filter), conditions(filter))
}

export async function findOrderIds(
  req: PayloadRequest,
  filter: OrderFilter,
  page?: { limit: number; offset: number },
): Promise<string[]> {
  const { id, createdAt } = filter.search ? orderSearch : orders
  const byDue = filter.status === 'open' || filter.status === 'late'
  const found = database(req)
    // Nested, or Drizzle would take the source for one table and leave out the column's.
    .select({ id: sql<string>`${sql`${id}`}` })
    .from(source(filter))
    .where(conditions(filter))
    .orderBy(byDue ? orders.dueAt : desc(createdAt), id)
  const rows = await (page ? found.limit(page.limit).offset(page.offset) : found)
  return rows.map((row) => row.id)
}

export interface OrderWithPeople {
  order: Order
  customer: { email: string; fullName: string } | null
  artistName: string | null
}

/** In the order of `ids`. */
export async function loadOrders(req: PayloadRequest, ids: string[]): Promise<OrderWithPeople[]> {
  const rows = await database(req)
    .select({
      order: orders,
      customer: { email: users.email, fullName: users.fullName },
      artistName: artists.name,
    })
    .from(orders)
    .leftJoin(users, eq(users.id, orders.user))
    .leftJoin(artists, eq(artists.id, orders.artist))
    .where(inArray(orders.id, ids))
  const byId = new Map(rows.map((row) => [row.order.id, row as OrderWithPeople]))
  return ids.flatMap((id) => byId.get(id) ?? [])
}
