import { loggedIn } from '../../../access/rules.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { currentUser, endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { pageQuery } from '../../../http/paging.ts'
import { Refusal } from '../../../http/refusal.ts'
import { readOrder } from '../../orders/record/order-store.ts'
import { deliveredFiles } from './delivered-files.ts'
import { describeOrders } from './describe-orders.ts'
import { describePayments } from './describe-payments.ts'
import { describeProgress } from './describe-progress.ts'
import { listOrders } from './list-orders.ts'
import { isWaitingForArtist } from './waiting-for-artist.ts'

/** The dashboard. An admin, too, gets only the orders that they placed themselves. */
export const myOrdersFeature: Feature = {
  endpoints: [
    endpoint({
      method: 'get',
      path: '/my-orders',
      access: loggedIn,
      query: pageQuery,
      handle: ({ req, query }) => listOrders(req, currentUser(req).id, query.page),
    }),
    endpoint({
      method: 'get',
      path: '/my-orders/:id',
      access: loggedIn,
      async handle({ req }) {
        const order = await readOrder(req, routeId(req))
        if (idOf(order.user) !== currentUser(req).id) throw new Refusal(404, 'Order not found')
        const [described] = await describeOrders(req, [order])
        const { docs: history } = await req.payload.find({
          collection: 'order-events',
          where: { order: { equals: order.id }, internal: { equals: false } },
          select: { summary: true, createdAt: true },
          pagination: false,
          req,
        })
        const files = await deliveredFiles(req, order)
        const payments = await describePayments(req, order)
        const progress = await describeProgress(req, order)
        const waitsForArtist = await isWaitingForArtist(req, order)
        return { ...described, ...progress, files, payments, history, waitsForArtist }
      },
    }),
  ],
}
