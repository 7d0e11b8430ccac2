import type { PayloadRequest } from 'payload'
import { createSession, readSession } from '../../../adapters/stripe-sessions.ts'
import type { TaxMode } from '../../../domain/catalogue/tax.ts'
import type { CheckoutResponse } from '../../../domain/payments/payment-responses.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Checkout } from '../../../payload-types.ts'
import { isStale } from '../../payments/checkout/current-checkout.ts'
import { successUrl } from '../../payments/checkout/return-links.ts'
import { closeCheckout } from './close-checkouts.ts'
import { confirmPayment } from './confirm-payment.ts'

/** Where to send the customer, or null if this checkout has just ended one way or the other. */
export async function destinationOf(
  req: PayloadRequest,
  checkout: Checkout,
  taxMode: TaxMode,
): Promise<CheckoutResponse | null> {
  const { id, sessionId, request } = checkout
  const orderId = idOf(checkout.order)
  if (checkout.status === 'paid' && sessionId)
    return { url: successUrl(sessionId), orderId, sessionId }
  if (isStale(checkout)) {
    await closeCheckout(req, checkout)
    return null
  }

  const session = request ? await createSession(id, request) : await readSession(sessionId ?? '')
  const recorded = await confirmPayment(req, session)
  // It was given up while Stripe was making its session.
  if (recorded?.status === 'closed' && session.state === 'open') await closeCheckout(req, recorded)
  if (recorded?.status !== 'open') return null
  // Tax was switched since, so this page would not charge what the site now says.
  if (session.state === 'open' && session.taxMode !== taxMode) {
    await closeCheckout(req, recorded)
    return null
  }
  return { url: session.url ?? successUrl(session.id), orderId, sessionId: session.id }
}
