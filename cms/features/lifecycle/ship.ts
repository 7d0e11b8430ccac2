import type { PayloadRequest } from 'payload'
import { database } from '../../adapters/database.ts'
import { parcelContents, type Shipment } from '../../domain/making/parcel.ts'
import { isDelivered } from '../../domain/orders/order-moves.ts'
import { addressLines } from '../../domain/orders/shipping-address.ts'
import { Refusal } from '../../http/refusal.ts'
import type { Order } from '../../payload-types.ts'
import { parcels, readShipment } from '../making/parcels/parcel-store.ts'
import { mailCustomer, orderPath } from '../orders/notices/mail-customer.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { withLockedOrder } from '../orders/record/order-store.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'

/** Why the order's parcel cannot go, if it cannot. */
export function objectionToShipping(order: Order): string | null {
  if (!order.terms.needsShipping) return 'This order has nothing to ship.'
  if (order.status === 'cancelled') return 'This order is cancelled, so its parcel is closed.'
  if (!isDelivered(order)) return 'The parcel can be shipped once the song is delivered.'
  return order.shippingAddress ? null : 'This order has no address to ship to.'
}

/** Sent again with other details, it corrects them. With the same ones it changes nothing. */
export function shipParcel(
  outer: PayloadRequest,
  orderId: string,
  { carrier, trackingNumber }: Omit<Shipment, 'shippedAt'>,
): Promise<void> {
  return withLockedOrder(outer, orderId, async (req, order) => {
    const objection = objectionToShipping(order)
    if (objection) throw new Refusal(409, objection)
    const earlier = await readShipment(req, orderId)
    if (earlier?.carrier === carrier && earlier.trackingNumber === trackingNumber) return

    const set = { carrier, trackingNumber, shippedAt: new Date(earlier?.shippedAt ?? Date.now()) }
    await database(req)
      .insert(parcels)
      .values({ orderId, ...set })
      .onConflictDoUpdate({ target: parcels.orderId, set })
    const summary = earlier ? 'Tracking details corrected' : 'Parcel shipped'
    await addToHistory(req, orderId, { type: 'ship', summary, actor: 'admin' })
    await recordAudit(req, 'order.ship', `${summary}: order ${order.number}`)

    const heading = earlier ? 'New tracking details for your parcel' : 'Your parcel is on its way'
    const rows = {
      Inside: parcelContents(order).join(', '),
      To: order.shippingAddress && addressLines(order.shippingAddress).join(', '),
      Carrier: carrier,
      'Tracking number': trackingNumber,
    }
    await mailCustomer(req, order, {
      kind: 'parcel-shipped',
      subject: heading,
      heading,
      paragraphs: [
        earlier
          ? 'Please use these in place of the ones we sent before.'
          : 'We have packed it and handed it to the carrier.',
      ],
      rows: Object.entries(rows).flatMap(([label, value]) => (value ? { label, value } : [])),
      action: { label: 'See your order', path: orderPath(order) },
      footnote: `Order ${order.number}`,
    })
  })
}
