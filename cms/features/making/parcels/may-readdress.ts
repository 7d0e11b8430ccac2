import type { Shipment } from '../../../domain/making/parcel.ts'
import type { Order } from '../../../payload-types.ts'

/** Why the parcel's address cannot be changed, if it cannot. */
export function objectionToReaddressing(order: Order, shipment: Shipment | null): string | null {
  if (order.status === 'cancelled') return 'This order is cancelled, so its parcel is closed.'
  if (!order.terms.needsShipping || !order.shippingAddress)
    return 'This order has no parcel, so it needs no address.'
  return shipment
    ? `The parcel has already been shipped with ${shipment.carrier}, so its address can no longer be changed here. The carrier may be able to redirect it.`
    : null
}
