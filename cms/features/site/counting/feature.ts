import type { Feature } from '../../../http/feature.ts'
import { readShopSettings } from '../../platform/shop-settings/read-shop-settings.ts'
import { visitCounts } from './counts-table.ts'

/** Counts visits and the builder's steps. Its route is in `cms/server/api.ts`, ahead of Payload. */
export const countingFeature: Feature = {
  tables: { visit_counts: visitCounts },
  snapshot: async (req) => ({ countVisits: Boolean((await readShopSettings(req)).countVisits) }),
}
