import { eq } from '@payloadcms/db-postgres/drizzle'
import { database } from '../../../adapters/database.ts'
import type { Feature } from '../../../http/feature.ts'
import { exportedTime } from '../../../http/personal-data.ts'
import { rateLimits } from '../../../http/rate-limit.ts'
import { securityEvents } from '../../../http/security-events.ts'

/** The tables that the guards in `cms/http` write. */
export const securityLogFeature: Feature = {
  tables: { rate_limits: rateLimits, security_events: securityEvents },
  personalData: {
    collect: async (req, user) => ({
      security_events: await database(req)
        .select({
          event_type: securityEvents.eventType,
          created_at: exportedTime(securityEvents.createdAt),
        })
        .from(securityEvents)
        .where(eq(securityEvents.userId, user.id))
        .orderBy(securityEvents.createdAt),
    }),

    async erase(req, user) {
      await database(req)
        .update(securityEvents)
        .set({ userId: null })
        .where(eq(securityEvents.userId, user.id))
    },
  },
}
