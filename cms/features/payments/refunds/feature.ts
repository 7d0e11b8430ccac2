import { database } from '../../../adapters/database.ts'
import { refunds } from '../../../db-schema.ts'
import type { Feature } from '../../../http/feature.ts'
import { exportedTime, inOrdersOf } from '../../../http/personal-data.ts'
import { Refunds } from './refunds.ts'

export const refundsFeature: Feature = {
  collections: [Refunds],
  personalData: {
    collect: async (req, user) => ({
      refunds: await database(req)
        .select({
          order_id: refunds.order,
          payment_id: refunds.checkout,
          cents: refunds.amount,
          tax_cents: refunds.tax,
          status: refunds.status,
          created_at: exportedTime(refunds.createdAt),
        })
        .from(refunds)
        .where(inOrdersOf(user, refunds.order))
        .orderBy(refunds.createdAt),
    }),

    async erase(req, user) {
      await database(req)
        .update(refunds)
        .set({ reason: 'Deleted with the account.', message: null })
        .where(inOrdersOf(user, refunds.order))
    },
  },
}
