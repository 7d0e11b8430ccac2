import type { PayloadRequest } from 'payload'
import { loggedIn } from '../../../access/rules.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import type { Order } from '../../../payload-types.ts'
import { findRecording, sendRecording } from '../../accounts/name-recordings/recording-store.ts'
import { deskActorFor, isWithCaller } from '../../orders/record/order-access.ts'
import { readOrder } from '../../orders/record/order-store.ts'
import { briefCorrections } from './corrections-table.ts'
import { briefData } from './personal-data.ts'
import { readExtras } from './read-extras.ts'

/** For its customer, admins, and the artist whom it is with: an offer is judged by its brief. */
async function readableOrder(req: PayloadRequest): Promise<Order> {
  const order = await readOrder(req, routeId(req))
  if (!isWithCaller(req, order)) deskActorFor(req, order)
  return order
}

export const briefFeature: Feature = {
  tables: { brief_corrections: briefCorrections },
  personalData: briefData,
  endpoints: [
    endpoint({
      method: 'get',
      path: '/orders/:id/brief',
      access: loggedIn,
      handle: async ({ req }) => readExtras(req, await readableOrder(req)),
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
