import { artists } from '../../../access/rules.ts'
import { workloadChangeSchema } from '../../../domain/artists/workload.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { pageQuery } from '../../../http/paging.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { makerOf } from '../../orders/record/order-access.ts'
import { readOrder } from '../../orders/record/order-store.ts'
import { changeWorkload } from '../../site/artists/change-workload.ts'
import { reportWorkload } from '../../site/artists/report-workload.ts'
import { describeWorkInFull } from './describe-work.ts'
import { ownProfile } from './own-profile.ts'
import { profileRoutes } from './profile-routes.ts'
import { readDesk, readEarnings } from './read-desk.ts'

/** No collection gives an artist an order, a song or a ledger line. They read them here. */
export const studioFeature: Feature = {
  endpoints: [
    ...profileRoutes,
    endpoint({
      method: 'get',
      path: '/studio',
      access: artists,
      query: pageQuery,
      handle: ({ req, query }) => readDesk(req, ownProfile(req), query.page),
    }),
    endpoint({
      method: 'get',
      path: '/studio/orders/:id',
      access: artists,
      async handle({ req }) {
        const order = await readOrder(req, routeId(req))
        makerOf(req, order)
        return describeWorkInFull(req, order)
      },
    }),
    endpoint({
      method: 'get',
      path: '/studio/earnings',
      access: artists,
      query: pageQuery,
      handle: ({ req, query }) => readEarnings(req, ownProfile(req), query.page),
    }),
    endpoint({
      method: 'patch',
      path: '/studio/workload',
      access: artists,
      rateLimit: { name: 'own-workload', max: 30, minutes: 10 },
      body: workloadChangeSchema,
      async handle({ req, body }) {
        const id = ownProfile(req)
        await inTransaction(req, (inner) => changeWorkload(inner, id, body))
        return reportWorkload(req, id)
      },
    }),
  ],
}
