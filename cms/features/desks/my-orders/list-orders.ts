import { sql } from '@payloadcms/db-postgres'
import { and, count, desc, eq, isNotNull, or, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import type { CustomerOrderPage } from '../../../domain/desks/customer-order.ts'
import { pageOf } from '../../../http/paging.ts'
import type { Order } from '../../../payload-types.ts'
import { isOpen } from '../../orders/stage/order-stage.ts'
import { describeOrders } from './describe-orders.ts'

const PAGE_SIZE = 10

const countOf = (condition: SQL): SQL<number> => sql`count(*) filter (where ${condition})::int`
/** A payment that came too late for its order is owed back, and must be seen until it has gone. */
const isPending = sql`(${orders.paidAt} is null and (${orders.status} = 'pending' or ${orders.amountOwed} > 0))`

/** Newest first, without those that were discarded, replaced or left to expire before payment. */
export async function listOrders(
  req: PayloadRequest,
  userId: string,
  wanted: number,
): Promise<CustomerOrderPage> {
  const theirs = eq(orders.user, userId)
  const { pending, ...counts } = await onlyRow(
    database(req)
      .select({
        total: count(orders.paidAt),
        inProgress: countOf(isOpen),
        completed: countOf(eq(orders.status, 'completed')),
        pending: countOf(isPending),
      })
      .from(orders)
      .where(theirs),
  )
  const { page, totalPages } = pageOf(counts.total + pending, PAGE_SIZE, wanted)

  const shown = await database(req)
    .select()
    .from(orders)
    .where(and(theirs, or(isPending, isNotNull(orders.paidAt))))
    .orderBy(desc(orders.createdAt), orders.id)
    .limit(PAGE_SIZE)
    .offset((page - 1) * PAGE_SIZE)
  return { counts, orders: await describeOrders(req, shown as Order[]), page, totalPages }
}
