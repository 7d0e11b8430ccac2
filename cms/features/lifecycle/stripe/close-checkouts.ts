import type { PayloadRequest } from 'payload'
import { changeRow, findRows } from '../../../adapters/flat-rows.ts'
import { closeSession } from '../../../adapters/stripe-sessions.ts'
import { isRefusedByStripe } from '../../../adapters/stripe.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Checkout } from '../../../payload-types.ts'
import { withLockedOrder } from '../../orders/record/order-store.ts'
import { readEntry } from '../../payments/checkout/ledger.ts'
import { confirmPayment } from './confirm-payment.ts'

/** Closes it in the shop alone, unless it has changed since it was read. */
export function giveUpCheckout(
  outer: PayloadRequest,
  { id, order, sessionId }: Checkout,
): Promise<void> {
  return withLockedOrder(outer, idOf(order), async (req) => {
    const checkout = await readEntry(req, 'checkouts', id)
    if (checkout.status !== 'open' || checkout.sessionId !== sessionId) return
    await changeRow(req, 'checkouts', checkout, { status: 'closed', request: null })
  })
}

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
  const open = await findRows(req, 'checkouts', { order: orderId, status: 'open' })
  for (const checkout of open) await closeCheckout(req, checkout)
}
