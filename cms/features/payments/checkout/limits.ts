import type { RateLimit } from '../../../http/rate-limit.ts'

/** Everything that makes the shop call Stripe is limited, since Stripe limits the whole account. */
export const CHECKOUT_LIMIT: RateLimit = { name: 'checkout', max: 60, minutes: 10 }
export const REFUND_LIMIT: RateLimit = { name: 'refund-or-cancel', max: 240, minutes: 1 }
export const STRIPE_CHORE_LIMIT: RateLimit = { name: 'stripe-chore', max: 60, minutes: 1 }
/** Counted per session, so buyers behind one address never use up each other's. */
export const VERIFY_LIMIT: RateLimit = { name: 'verify-payment', max: 60, minutes: 1 }
