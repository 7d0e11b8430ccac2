import type { PayloadRequest } from 'payload'
import { closeSession } from '../../../adapters/stripe-sessions.ts'
import { isRefusedByStripe } from '../../../adapters/stripe.ts'
import type { Checkout } from '../../../payload-types.ts'
import { checkoutsOf, giveUpCheckout } from '../../payments/checkout/checkout-store.ts'
import { confirmPayment } from './confirm-payment.ts'

/** Makes a checkout unpayable. If it turns out to have been paid, the payment is confirmed. */
export async function closeCheckout(req: PayloadRequest, checkout: Checkout): Promise<void> {
  // Without a session's id here, nobody was ever given its address.
  if (!checkout.sessionId) return giveUpCheckout(req, checkout)
  try {
    await confirmPayment(req, await closeSession(checkout.sessionId))
  } catch (error) {
    // Stripe has no such session: the shop has changed its key, as when going live.
    if (!isRefusedByStripe(error) || error.code !== 'resource_missing') throw error
    await giveUpCheckout(req, checkout)
  }
}

export async function closeCheckouts(req: PayloadRequest, orderId: string): Promise<void> {
  const open = await checkoutsOf(req, orderId, 'open')
  for (const checkout of open) await closeCheckout(req, checkout)
}
