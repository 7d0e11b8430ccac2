import type { Feature } from '../../http/feature.ts'
import { Checkouts, Disputes, Refunds } from './collections.ts'
import { stripeEvents } from './handled-events.ts'
import { orderEndpoints } from './order-endpoints.ts'
import { paymentEndpoints } from './payment-endpoints.ts'
import { reconcileJob } from './reconcile.ts'
import { settleOrderJob } from './settle-order.ts'
import { syncCatalogueJob } from './sync-catalogue.ts'

export const checkoutFeature: Feature = {
  collections: [Checkouts, Refunds, Disputes],
  endpoints: [...paymentEndpoints, ...orderEndpoints],
  jobs: [settleOrderJob, reconcileJob, syncCatalogueJob],
  tables: { stripe_events: stripeEvents },
}
