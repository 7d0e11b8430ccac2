import type { PayloadRequest } from 'payload'
import { closeSession } from '../../../adapters/stripe-sessions.ts'
import { isRefusedByStripe } from '../../../adapters/stripe.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Checkout, Order } from '../../../payload-types.ts'
import {
  awaitingConfirmation,
  checkoutsOf,
  giveUpCheckout,
} from '../../payments/checkout/checkout-store.ts'
import { ifStripeResponds } from '../../payments/checkout/stripe-failures.ts'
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

export async function closeCheckouts(
  req: PayloadRequest,
  orderId: string,
  ofKind?: Checkout['kind'],
): Promise<void> {
  const all = await checkoutsOf(req, orderId, 'open')
  const open = all.filter(({ kind }) => kind === (ofKind ?? kind))
  for (const checkout of open) await closeCheckout(req, checkout)
}

/** Before a customer gives up an unpaid order. While Stripe cannot be asked, it may have been paid. */
export async function makeSureUnpaid(req: PayloadRequest, order: Order): Promise<void> {
  const responded = await ifStripeResponds(req, closeCheckouts(req, order.id))
  // A payment that is being confirmed gets a refusal of its own, from `cancelOrder`.
  if (responded || (await awaitingConfirmation(req, [order])).size > 0) return
  const message = `We cannot check just now whether order ${order.number} has been paid, so we have kept it. Please try again in a few minutes.`
  throw new Refusal(409, message, { code: 'payment_unknown' })
}
