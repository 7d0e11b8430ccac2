import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { packingOf, parcelContents } from '../../../domain/making/parcel.ts'
import type { Order } from '../../../payload-types.ts'
import { changeOrder, type LockedOrder } from '../../orders/record/order-store.ts'
import { openParcel, parcels, readShipment, saveShipment } from './parcel-store.ts'

async function dropParcel(req: PayloadRequest, order: LockedOrder): Promise<void> {
  await database(req).delete(parcels).where(eq(parcels.orderId, order.id))
}

/** The order has gained a CD or a print. It joins the parcel that waits, or else gets one of its own. */
export async function packMore(
  req: PayloadRequest,
  before: Order,
  grown: LockedOrder,
): Promise<LockedOrder> {
  if (parcelContents(grown).length === parcelContents(before).length) return grown
  const shipment = await readShipment(req, before.id)
  if (before.terms.needsShipping && !shipment) return grown

  const sent = shipment ? [{ ...shipment, ...packingOf(before) }] : []
  const order = await changeOrder(req, grown, {
    earlierParcels: [...(before.earlierParcels ?? []), ...sent],
    parcelAddedAt: new Date().toISOString(),
  })
  await dropParcel(req, order)
  if (order.deliveredAt) await openParcel(req, order)
  return order
}

/** The order has lost something. If that empties its parcel, the one before is its parcel again. */
export async function packLess(req: PayloadRequest, order: LockedOrder): Promise<LockedOrder> {
  if (parcelContents(order).length > 0) return order
  await dropParcel(req, order)
  const last = order.earlierParcels?.at(-1)
  if (last) {
    const { carrier, trackingNumber, shippedAt } = last
    await saveShipment(req, order, { carrier, trackingNumber, shippedAt })
  }
  const earlierParcels = order.earlierParcels?.slice(0, -1) ?? null
  return changeOrder(req, order, { earlierParcels, parcelAddedAt: null })
}
