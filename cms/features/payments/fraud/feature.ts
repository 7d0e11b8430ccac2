import { eq } from '@payloadcms/db-postgres/drizzle'
import { admins } from '../../../access/rules.ts'
import { database } from '../../../adapters/database.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { fraudChecks, fraudSignals } from './fraud-tables.ts'
import { unblockCheckout } from './unblock-checkout.ts'

const unblock = endpoint({
  method: 'post',
  path: '/fraud-alerts/:id/release',
  access: admins,
  rateLimit: { name: 'fraud-release', max: 60, minutes: 10 },
  async handle({ req }) {
    await unblockCheckout(req, routeId(req))
    return { success: true }
  },
})

export const fraudFeature: Feature = {
  endpoints: [unblock],
  personalData: {
    async erase(req, user) {
      await database(req).delete(fraudSignals).where(eq(fraudSignals.userId, user.id))
      await database(req).delete(fraudChecks).where(eq(fraudChecks.userId, user.id))
    },
  },
  tables: { fraud_checks: fraudChecks, fraud_signals: fraudSignals },
}
