import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { admins, supportDesk } from '../../../access/rules.ts'
import { database } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import { WORK_PER_PAGE, type WorkItem, type WorkList } from '../../../domain/desks/morning.ts'
import { parcelContents } from '../../../domain/making/parcel.ts'
import { OPEN_STATUSES } from '../../../domain/orders/order-moves.ts'
import { addressLines } from '../../../domain/orders/shipping-address.ts'
import { pageOf } from '../../../http/paging.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { loadOrders, type OrderWithPeople } from '../order-desk/find-orders.ts'
import { ORDER_LISTS, type OrderList } from './order-lists.ts'

export function mayOpen(req: PayloadRequest, { forSupport }: OrderList): boolean {
  return forSupport ? supportDesk({ req }) : admins({ req })
}

async function conditionOf(req: PayloadRequest, { where }: OrderList): Promise<SQL | undefined> {
  return typeof where === 'function' ? where(req) : where
}

export async function countList(req: PayloadRequest, list: OrderList): Promise<number> {
  return database(req).$count(orders, await conditionOf(req, list))
}

function describeItem({ order, artistName }: OrderWithPeople, list: OrderList): WorkItem {
  const address = list === ORDER_LISTS.parcels && order.shippingAddress
  return {
    id: order.id,
    number: order.number,
    recipientName: order.recipientName,
    artistName,
    dueAt: OPEN_STATUSES.includes(order.status) ? (order.dueAt ?? null) : null,
    amountOwed: order.amountOwed,
    currency: order.currency,
    madeByShop: order.madeByShop,
    neededBy: order.neededBy ?? null,
    rush: order.terms.rush,
    priority: order.terms.prioritySupport,
    parcel: address ? { contents: parcelContents(order), address: addressLines(address) } : null,
  }
}

export async function readList(
  req: PayloadRequest,
  list: OrderList,
  wanted: number,
): Promise<WorkList> {
  const where = await conditionOf(req, list)
  const total = await database(req).$count(orders, where)
  const { page, totalPages } = pageOf(total, WORK_PER_PAGE, wanted)
  const rows = await database(req)
    .select({ id: orders.id })
    .from(orders)
    .where(where)
    .orderBy(list.order ?? orders.dueAt, orders.id)
    .limit(WORK_PER_PAGE)
    .offset((page - 1) * WORK_PER_PAGE)
  const found = await loadOrders(
    req,
    rows.map(({ id }) => id),
  )
  const items = found.map((each) => describeItem(each, list))
  const timeZone = await shopTimeZone(req)
  const advice =
    typeof list.forSupport === 'string' && !admins({ req }) ? list.forSupport : list.advice
  return { label: list.label, advice, items, total, page, totalPages, timeZone }
}
