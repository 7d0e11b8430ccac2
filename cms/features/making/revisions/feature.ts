import { database } from '../../../adapters/database.ts'
import type { Feature } from '../../../http/feature.ts'
import { exportedTime, inOrdersOf } from '../../../http/personal-data.ts'
import { revisions } from './revision-store.ts'

export const revisionsFeature: Feature = {
  tables: { revisions },
  personalData: {
    collect: async (req, user) => ({
      revisions: await database(req)
        .select({
          order_id: revisions.orderId,
          text: revisions.text,
          at_seconds: revisions.atSeconds,
          created_at: exportedTime(revisions.createdAt),
          closed_at: exportedTime(revisions.closedAt),
        })
        .from(revisions)
        .where(inOrdersOf(user, revisions.orderId))
        .orderBy(revisions.createdAt),
    }),

    async erase(req, user) {
      await database(req).delete(revisions).where(inOrdersOf(user, revisions.orderId))
    },
  },
}
