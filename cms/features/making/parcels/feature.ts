import { admins } from '../../../access/rules.ts'
import { shipmentSchema } from '../../../domain/making/parcel.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { shipParcel } from '../../lifecycle/ship.ts'
import { parcels } from './parcel-store.ts'

/** The CD and the framed print, which travel together. */
export const parcelsFeature: Feature = {
  tables: { parcels },
  endpoints: [
    endpoint({
      method: 'post',
      path: '/orders/:id/ship',
      access: admins,
      body: shipmentSchema,
      async handle({ req, body: { carrier, trackingNumber } }) {
        await shipParcel(req, routeId(req), { carrier, trackingNumber: trackingNumber || null })
        return { success: true }
      },
    }),
  ],
}
