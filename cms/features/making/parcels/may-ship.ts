import { isDelivered } from '../../../domain/orders/order-moves.ts'
import type { Order } from '../../../payload-types.ts'

/** Why the order's parcel cannot go, if it cannot. */
export function objectionToShipping(order: Order): string | null {
  if (!order.terms.needsShipping) return 'This order has nothing to ship.'
  if (order.status === 'cancelled') return 'This order is cancelled, so its parcel is closed.'
  if (!isDelivered(order)) return 'The parcel can be shipped once the song is delivered.'
  return order.shippingAddress ? null : 'This order has no address to ship to.'
}
