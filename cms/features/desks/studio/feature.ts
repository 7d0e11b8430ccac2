import * as z from 'zod/mini'
import type { PayloadRequest } from 'payload'
import { artists } from '../../../access/rules.ts'
import { workloadChangeSchema } from '../../../domain/artists/workload.ts'
import { proposalSchema } from '../../../domain/desks/studio.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { seenSchema } from '../../../domain/values/seen.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { pageQuery } from '../../../http/paging.ts'
import { Refusal } from '../../../http/refusal.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { makerOf } from '../../orders/record/order-access.ts'
import { readOrder } from '../../orders/record/order-store.ts'
import { changeWorkload } from '../../site/artists/change-workload.ts'
import { reportWorkload } from '../../site/artists/report-workload.ts'
import { describeWorkInFull } from './describe-work.ts'
import { proposeProfile, readProfile } from './propose-profile.ts'
import { readDesk, readEarnings } from './read-desk.ts'

function ownProfile(req: PayloadRequest): string {
  const id = idOf(req.user?.artist)
  if (id) return id
  throw new Refusal(409, 'Your login is not linked to an artist profile. Please tell the shop.')
}

/** No collection gives an artist an order, a song or a ledger line. They read them here. */
export const studioFeature: Feature = {
  endpoints: [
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
    endpoint({
      method: 'get',
      path: '/studio/profile',
      access: artists,
      handle: ({ req }) => readProfile(req, ownProfile(req)),
    }),
    endpoint({
      method: 'post',
      path: '/studio/profile',
      access: artists,
      rateLimit: { name: 'profile-proposal', max: 10, minutes: 60 },
      body: z.extend(z.partial(proposalSchema), { seen: seenSchema }),
      handle: ({ req, body }) => proposeProfile(req, ownProfile(req), body),
    }),
  ],
}
