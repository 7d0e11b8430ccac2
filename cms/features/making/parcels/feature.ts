import { database } from '../../../adapters/database.ts'
import type { Feature } from '../../../http/feature.ts'
import { exportedTime, inOrdersOf } from '../../../http/personal-data.ts'
import { parcels } from './parcel-store.ts'

/** The CD and the framed print, which travel together. */
export const parcelsFeature: Feature = {
  tables: { parcels },
  personalData: {
    collect: async (req, user) => ({
      parcels: await database(req)
        .select({
          order_id: parcels.orderId,
          carrier: parcels.carrier,
          tracking_number: parcels.trackingNumber,
          shipped_at: exportedTime(parcels.shippedAt),
        })
        .from(parcels)
        .where(inOrdersOf(user, parcels.orderId))
        .orderBy(parcels.createdAt),
    }),

    async erase(req, user) {
      await database(req).delete(parcels).where(inOrdersOf(user, parcels.orderId))
    },
  },
}
