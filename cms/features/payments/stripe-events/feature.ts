import type { Feature } from '../../../http/feature.ts'
import { stripeEvents } from './handled-events.ts'

/** Which of Stripe's events the shop has acted on. */
export const stripeEventsFeature: Feature = { tables: { stripe_events: stripeEvents } }
