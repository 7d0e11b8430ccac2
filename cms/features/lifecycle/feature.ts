import type { Feature } from '../../http/feature.ts'
import { Checkouts, Disputes, Refunds } from '../payments/checkout/collections.ts'
import { stripeEvents } from '../payments/stripe-events/handled-events.ts'
import { syncCatalogueJob } from '../site/catalogue/sync-catalogue.ts'
import { paymentEndpoints } from './routes/payment-routes.ts'
import { orderEndpoints } from './routes/refund-routes.ts'
import { reconcileJob } from './stripe/reconcile.ts'
import { syncWithStripeJob } from './stripe/sync-with-stripe.ts'

export const checkoutFeature: Feature = {
  collections: [Checkouts, Refunds, Disputes],
  endpoints: [...paymentEndpoints, ...orderEndpoints],
  jobs: [syncWithStripeJob, reconcileJob, syncCatalogueJob],
  tables: { stripe_events: stripeEvents },
}
