import { loggedIn } from '../../../access/rules.ts'
import { revisionRequestSchema } from '../../../domain/making/revisions.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { requestRevision } from '../../lifecycle/revise.ts'
import { actorFor, readOrder } from '../../orders/record/order-store.ts'
import { revisions } from './revision-store.ts'

export const revisionsFeature: Feature = {
  tables: { revisions },
  endpoints: [
    endpoint({
      method: 'post',
      path: '/orders/:id/revisions',
      access: loggedIn,
      rateLimit: { name: 'revision', max: 30, minutes: 10 },
      body: revisionRequestSchema,
      async handle({ req, body }) {
        const order = await readOrder(req, routeId(req))
        const actor = actorFor(req, order)
        const free = actor === 'admin' && body.free
        const { status, dueAt } = await requestRevision(req, order.id, { ...body, actor, free })
        return { success: true, status, dueAt }
      },
    }),
  ],
}
