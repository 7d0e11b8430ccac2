import * as z from 'zod/mini'
import { admins, supportDesk } from '../../../access/rules.ts'
import { orderSearchSchema } from '../../../domain/desks/order-search.ts'
import { messageCount } from '../../../domain/making/conversation.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { exportOrders } from './export-orders.ts'
import { exportQuery } from './find-exported.ts'
import { readTicket } from './read-ticket.ts'
import { searchOrders } from './search-orders.ts'

/** What admins and support see of orders, in the CMS and on `/admin/orders`. */
export const orderDeskFeature: Feature = {
  endpoints: [
    endpoint({
      method: 'get',
      path: '/orders/search',
      access: supportDesk,
      query: orderSearchSchema,
      handle: ({ req, query }) => searchOrders(req, query),
    }),
    endpoint({
      method: 'get',
      path: '/orders/export',
      access: admins,
      query: exportQuery,
      handle: ({ req, query }) => exportOrders(req, query),
    }),
    endpoint({
      method: 'get',
      path: '/orders/:id/ticket',
      access: supportDesk,
      query: z.object({ lastMessages: messageCount }),
      handle: ({ req, query }) => readTicket(req, routeId(req), query.lastMessages),
    }),
  ],
}
