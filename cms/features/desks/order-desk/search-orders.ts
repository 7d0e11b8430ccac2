import type { PayloadRequest } from 'payload'
import { occasionLabel } from '../../../domain/catalogue/occasions.ts'
import {
  type FoundOrders,
  ORDERS_PER_PAGE,
  type OrderSearch,
} from '../../../domain/desks/order-search.ts'
import { isLate } from '../../../domain/orders/order-moves.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { countOrders, findOrderIds, loadOrders } from './find-orders.ts'

export async function searchOrders(req: PayloadRequest, search: OrderSearch): Promise<FoundOrders> {
  const page = { limit: ORDERS_PER_PAGE, offset: (search.page - 1) * ORDERS_PER_PAGE }
  const [timeZone, totalDocs, found] = await Promise.all([
    shopTimeZone(req),
    countOrders(req, search),
    findOrderIds(req, search, page).then((ids) => loadOrders(req, ids)),
  ])
  const docs = found.map(({ order, customer }) => ({
    id: order.id,
    number: order.number,
    status: order.status,
    recipientName: order.recipientName,
    occasion: occasionLabel(order),
    packageName: order.lines[0]?.name ?? order.package,
    rush: order.terms.rush,
    totalPrice: order.totalPrice,
    currency: order.currency,
    customer,
    dueAt: order.dueAt ?? null,
    late: isLate(order, new Date()),
    createdAt: order.createdAt,
    hasSong: Boolean(order.song),
  }))
  return { docs, totalDocs, totalPages: Math.ceil(totalDocs / ORDERS_PER_PAGE), timeZone }
}
