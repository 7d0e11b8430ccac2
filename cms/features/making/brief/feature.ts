import type { PayloadRequest } from 'payload'
import { loggedIn } from '../../../access/rules.ts'
import { correctionSchema } from '../../../domain/brief/brief-correction.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import type { Order } from '../../../payload-types.ts'
import { dropUnusedRecordings } from '../../accounts/name-recordings/drop-recordings.ts'
import { NameRecordings } from '../../accounts/name-recordings/name-recordings.ts'
import { recordingEndpoints } from '../../accounts/name-recordings/recording-endpoints.ts'
import { findRecording, sendRecording } from '../../accounts/name-recordings/recording-store.ts'
import { correctBrief } from '../../lifecycle/correct-brief.ts'
import { actorFor, isWithCaller, readOrder } from '../../orders/record/order-store.ts'
import { briefCorrections } from './corrections-table.ts'
import { readExtras } from './read-extras.ts'

/** For its customer, admins, and the artist whom it is with: an offer is judged by its brief. */
async function readableOrder(req: PayloadRequest): Promise<Order> {
  const order = await readOrder(req, routeId(req))
  if (!isWithCaller(req, order)) actorFor(req, order)
  return order
}

export const briefFeature: Feature = {
  collections: [NameRecordings],
  tables: { brief_corrections: briefCorrections },
  jobs: [dropUnusedRecordings],
  endpoints: [
    ...recordingEndpoints,
    endpoint({
      method: 'get',
      path: '/orders/:id/brief',
      access: loggedIn,
      handle: async ({ req }) => readExtras(req, await readableOrder(req)),
    }),
    endpoint({
      method: 'post',
      path: '/orders/:id/brief',
      access: loggedIn,
      rateLimit: { name: 'correct-brief', max: 10, minutes: 60 },
      body: correctionSchema,
      handle: async ({ req, body }) => readExtras(req, await correctBrief(req, routeId(req), body)),
    }),
    endpoint({
      method: 'get',
      path: '/orders/:id/name-recording',
      access: loggedIn,
      async handle({ req }) {
        const { wishes } = await readableOrder(req)
        return sendRecording(req, await findRecording(req, wishes?.recordingId))
      },
    }),
  ],
}
