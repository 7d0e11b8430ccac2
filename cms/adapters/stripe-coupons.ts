import { callStripe, StripeFailure } from './stripe.ts'

export interface CouponRequest {
  /** The buyer sees it on the payment page. */
  name: string
  amount: number
  currency: string
  /** When its session ends, in seconds. */
  expiresAt: number
}

/**
 * Makes the coupon of one checkout, and gives its id. Lines cannot be negative, so this is how Stripe
 * learns of the shop's own discount, and taxes only what is left. Safe to repeat.
 */
export async function ensureCoupon(checkoutId: string, coupon: CouponRequest): Promise<string> {
  const id = `serenade_${checkoutId}`
  const parameters = {
    id,
    name: coupon.name,
    amount_off: coupon.amount,
    currency: coupon.currency,
    duration: 'once',
    max_redemptions: 1,
    redeem_by: coupon.expiresAt + 3600,
  }
  await callStripe((api) => api.coupons.create(parameters, { idempotencyKey: id })).catch(
    (error: unknown) => {
      if (!(error instanceof StripeFailure && error.code === 'resource_already_exists')) throw error
    },
  )
  return id
}
