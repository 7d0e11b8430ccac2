import type { PayloadRequest } from 'payload'
import type { Shipment } from '../../domain/making/parcel.ts'
import type { Seen } from '../../domain/values/seen.ts'
import { Refusal } from '../../http/refusal.ts'
import { refuseStaleAction } from '../making/order-facts/refuse-stale-action.ts'
import { objectionToShipping } from '../making/parcels/may-ship.ts'
import { parcelMail } from '../making/parcels/parcel-mail.ts'
import { readShipment, saveShipment } from '../making/parcels/parcel-store.ts'
import { mailCustomer } from '../orders/notices/mail-customer.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { withLockedOrder } from '../orders/record/order-store.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'

/** Someone has posted the parcel. Sent again with other details, it corrects them. With the same ones it changes nothing. */
export function shipParcel(
  outer: PayloadRequest,
  orderId: string,
  { carrier, trackingNumber }: Omit<Shipment, 'shippedAt'>,
  seen?: Seen,
): Promise<void> {
  return withLockedOrder(outer, orderId, async (req, order) => {
    const objection = objectionToShipping(order)
    if (objection) throw new Refusal(409, objection)
    const earlier = await readShipment(req, orderId)
    if (earlier?.carrier === carrier && earlier.trackingNumber === trackingNumber) return
    await refuseStaleAction(req, order, 'ship', seen)

    const shippedAt = earlier?.shippedAt ?? new Date().toISOString()
    await saveShipment(req, order, { carrier, trackingNumber, shippedAt })
    const summary = earlier ? 'Tracking details corrected' : 'Parcel shipped'
    await addToHistory(req, order, { type: 'ship', summary, actor: 'admin' })
    await recordAudit(req, 'order.ship', `${summary}: order ${order.number}`)

    const mail = parcelMail(order, { carrier, trackingNumber }, { corrects: Boolean(earlier) })
    await mailCustomer(req, order, mail)
  })
}
