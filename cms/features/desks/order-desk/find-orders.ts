import { sql } from '@payloadcms/db-postgres'
import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { OrderSearch } from '../../../domain/desks/order-search.ts'
import { OPEN_STATUSES } from '../../../domain/orders/order-moves.ts'
import type { Order } from '../../../payload-types.ts'

export type OrderFilter = Omit<OrderSearch, 'page'>

/** Triggers keep `words`, a line each: the number, the recipient, the customer's address and name. */
function matches(search: string): SQL {
  const anywhere = sql`words like lower(${`%${search.replace(/[\\%_]/g, '\\$&')}%`})`
  // An order's number is found with or without its hyphen, and with the "#" that people add.
  const symbols = search.replace(/[#\s-]/g, '').toLowerCase()
  if (!/^[a-z\d]{8}$/.test(symbols)) return anywhere
  return sql`(${anywhere} or words like ${`${symbols.slice(0, 4)}-${symbols.slice(4)}\n%`})`
}

/** PostgreSQL leaves out the wide table of this join unless a filter needs it. */
function tables({ search }: OrderFilter): SQL {
  return search ? sql`order_search left join orders using (id, created_at)` : sql`orders`
}

function conditions({ search, status, package: packageKey }: OrderFilter): SQL {
  const statuses = status === 'open' || status === 'late' ? OPEN_STATUSES : [status]
  const all = [
    sql`true`,
    search ? matches(search) : undefined,
    status && sql`status in ${statuses}`,
    status === 'late' ? sql`due_at < ${new Date().toISOString()}` : undefined,
    packageKey && sql`package = ${packageKey}`,
  ]
  return sql.join(
    all.filter((condition) => condition !== undefined),
    sql` and `,
  )
}

export async function countOrders(req: PayloadRequest, filter: OrderFilter): Promise<number> {
  const { rows } = await database(req).execute<{ count: number }>(
    sql`select count(*)::int from ${tables(filter)} where ${conditions(filter)}`,
  )
  return rows[0]?.count ?? 0
}

export async function findOrderIds(
  req: PayloadRequest,
  filter: OrderFilter,
  page?: { limit: number; offset: number },
): Promise<string[]> {
  const byDue = filter.status === 'open' || filter.status === 'late'
  const { rows } = await database(req).execute<{ id: string }>(
    sql`select id from ${tables(filter)} where ${conditions(filter)}
      order by ${byDue ? sql`due_at` : sql`created_at desc`}, id
      ${page ? sql`limit ${page.limit} offset ${page.offset}` : sql``}`,
  )
  return rows.map(({ id }) => id)
}

export interface OrderWithPeople {
  order: Order
  customer: { email: string; fullName: string } | null
  artistName: string | null
}

/** In the order of `ids`. */
export async function loadOrders(req: PayloadRequest, ids: string[]): Promise<OrderWithPeople[]> {
  if (ids.length === 0) return []
  const where = { id: { in: ids } }
  const { docs } = await req.payload.db.find<Order>({
    collection: 'orders',
    where,
    limit: 0,
    pagination: false,
    req,
  })
  const { rows } = await database(req).execute<Omit<OrderWithPeople, 'order'> & { id: string }>(
    sql`select orders.id, artists.name as "artistName",
        case when users.id is not null
          then json_build_object('email', users.email, 'fullName', users.full_name) end as customer
      from orders
        left join users on users.id = orders.user_id
        left join artists on artists.id = orders.artist_id
      where orders.id in ${ids}`,
  )
  const orders = new Map(docs.map((order) => [order.id, order]))
  const people = new Map(rows.map((row) => [row.id, row]))
  return ids.flatMap((id) => {
    const [order, named] = [orders.get(id), people.get(id)]
    return order && named ? [{ order, customer: named.customer, artistName: named.artistName }] : []
  })
}
