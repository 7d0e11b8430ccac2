import { parcelContents, type Shipment } from '../../../domain/making/parcel.ts'
import { addressLines } from '../../../domain/orders/shipping-address.ts'
import type { Order } from '../../../payload-types.ts'
import type { CustomerMail } from '../../orders/notices/invite-wording.ts'
import { orderPath } from '../../orders/notices/mail-customer.ts'

export function parcelMail(
  order: Order,
  { carrier, trackingNumber }: Omit<Shipment, 'shippedAt'>,
  { corrects = false } = {},
): CustomerMail {
  const heading = corrects ? 'New tracking details for your parcel' : 'Your parcel is on its way'
  const rows = {
    Inside: parcelContents(order).join(', '),
    To: order.shippingAddress && addressLines(order.shippingAddress).join(', '),
    Carrier: carrier,
    'Tracking number': trackingNumber,
  }
  return {
    kind: 'parcel-shipped',
    wordedAs: corrects ? null : undefined,
    subject: heading,
    heading,
    paragraphs: [
      corrects
        ? 'Please use these in place of the ones we sent before.'
        : 'We have packed it and handed it to the carrier.',
    ],
    rows: Object.entries(rows).flatMap(([label, value]) => (value ? { label, value } : [])),
    action: { label: 'See your order', path: orderPath(order) },
    footnote: `Order ${order.number}`,
  }
}
