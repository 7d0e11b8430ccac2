import { eq, isNull } from '@payloadcms/db-postgres/drizzle'
import { index, pgTable, text, timestamp, uuid } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { Shipment } from '../../../domain/making/parcel.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { goesWithOrder } from '../../orders/record/orders-table.ts'

/** A row is added at first delivery, since until then there is nothing to put in the parcel. */
export const parcels = pgTable(
  'parcels',
  {
    orderId: uuid('order_id')
      .primaryKey()
      .references(...goesWithOrder),
    carrier: text('carrier'),
    trackingNumber: text('tracking_number'),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
    shippedAt: timestamp('shipped_at', { withTimezone: true }),
  },
  (table) => [index('parcels_waiting_idx').on(table.createdAt).where(isNull(table.shippedAt))],
)

export async function openParcel(req: PayloadRequest, order: LockedOrder): Promise<void> {
  if (!order.terms.needsShipping) return
  await database(req).insert(parcels).values({ orderId: order.id }).onConflictDoNothing()
}

/** Null until the parcel is shipped. */
export async function readShipment(req: PayloadRequest, orderId: string): Promise<Shipment | null> {
  const [parcel] = await database(req).select().from(parcels).where(eq(parcels.orderId, orderId))
  if (!parcel?.shippedAt) return null
  const { carrier, trackingNumber, shippedAt } = parcel
  return { carrier: carrier ?? '', trackingNumber, shippedAt: shippedAt.toISOString() }
}

export async function saveShipment(
  req: PayloadRequest,
  order: LockedOrder,
  shipment: Shipment,
): Promise<void> {
  const set = { ...shipment, shippedAt: new Date(shipment.shippedAt) }
  await database(req)
    .insert(parcels)
    .values({ orderId: order.id, ...set })
    .onConflictDoUpdate({ target: parcels.orderId, set })
}
