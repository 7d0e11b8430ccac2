import type { PayloadRequest } from 'payload'
import type { SessionRequest } from '../../../adapters/stripe-sessions.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Checkout } from '../../../payload-types.ts'
import { findUser } from '../../accounts/login/user-store.ts'
import { withLockedOrder } from '../../orders/record/order-store.ts'
import { reserveUse } from '../discounts/claim-discount.ts'
import { checkoutsOf } from './checkout-store.ts'
import { newCheckout } from './new-checkout.ts'
import { cancelUrl } from './return-links.ts'

/** Nobody is sent to a page that is about to expire, and Stripe makes none with under 30 minutes. */
const SHORTEST_LIFE_MS = 3_600_000
/** Stripe repeats even a failure for the same key, so a key that got no session is soon dropped. */
const RESPONSE_WITHIN_MS = 60_000

function closedOrder(): Refusal {
  return new Refusal(409, 'This order can no longer be paid. Please start a new order.', {
    code: 'order_closed',
  })
}

/** The checkout that paid the order, else its one open checkout, which is made if need be. */
export function currentCheckout(
  outer: PayloadRequest,
  orderId: string,
  lines: SessionRequest['lines'],
): Promise<Checkout> {
  return withLockedOrder(outer, orderId, async (req, order) => {
    const status = order.status === 'pending' ? 'open' : 'paid'
    const existing = (await checkoutsOf(req, orderId, status)).find(({ kind }) => kind === 'order')
    if (existing && order.status !== 'cancelled') return existing

    const userId = idOf(order.user)
    const customer = userId && (await findUser(req, 'id', userId))
    if (order.status !== 'pending' || !customer) throw closedOrder()

    return newCheckout(req, order, {
      kind: 'order',
      lines: order.lines,
      sessionLines: lines,
      email: customer.email,
      asksForAddress: order.terms.needsShipping,
      cancelUrl: cancelUrl(orderId),
      ...(await reserveUse(req, order, customer.id)),
    })
  })
}

export function isStale({ sessionId, createdAt, expiresAt }: Checkout): boolean {
  const gotNoSession = !sessionId && Date.now() - Date.parse(createdAt) > RESPONSE_WITHIN_MS
  return gotNoSession || Date.parse(expiresAt) - Date.now() < SHORTEST_LIFE_MS
}
