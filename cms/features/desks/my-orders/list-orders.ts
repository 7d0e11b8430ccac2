import { sql } from '@payloadcms/db-postgres'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { CustomerOrderPage } from '../../../domain/desks/customer-order.ts'
import { pageOf } from '../../../http/paging.ts'
import type { Order } from '../../../payload-types.ts'
import { describeOrders } from './describe-orders.ts'

const PAGE_SIZE = 10

type Tally = CustomerOrderPage['counts'] & { pending: number }

/** Newest first, without those that were discarded, replaced or left to expire before payment. */
export async function listOrders(
  req: PayloadRequest,
  userId: string,
  wanted: number,
): Promise<CustomerOrderPage> {
  const { rows } = await database(req).execute<Tally>(sql`
    select count(paid_at)::int as total,
      count(*) filter (where status in ('paid', 'in_progress'))::int as "inProgress",
      count(*) filter (where status = 'completed')::int as completed,
      count(*) filter (where status = 'pending')::int as pending
    from orders where user_id = ${userId}`)
  const { pending, ...counts } = rows[0] as Tally
  const { page, totalPages } = pageOf(counts.total + pending, PAGE_SIZE, wanted)

  const { docs } = await req.payload.db.find<Order>({
    collection: 'orders',
    where: {
      user: { equals: userId },
      or: [{ status: { equals: 'pending' } }, { paidAt: { exists: true } }],
    },
    sort: ['-createdAt', 'id'],
    limit: PAGE_SIZE,
    page,
    pagination: false,
    req,
  })
  return { counts, orders: await describeOrders(req, docs), page, totalPages }
}
