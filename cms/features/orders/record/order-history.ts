import { count, eq, sql } from '@payloadcms/db-postgres/drizzle'
import type { CollectionConfig, PayloadRequest } from 'payload'
import { serverWritten } from '../../../access/ownership.ts'
import { supportDesk } from '../../../access/rules.ts'
import { database, subquery } from '../../../adapters/database.ts'
import { order_events } from '../../../db-schema.ts'
import type { Actor } from '../../../domain/orders/order-moves.ts'
import { staffName } from '../../accounts/users/staff-name.ts'
import type { LockedOrder } from './order-store.ts'

export const OrderEvents: CollectionConfig = {
  slug: 'order-events',
  access: {
    read: ({ req }) =>
      supportDesk({ req }) ||
      (req.user ? { 'order.user': { equals: req.user.id }, internal: { equals: false } } : false),
    ...serverWritten,
  },
  admin: { hidden: true },
  defaultSort: 'sequence',
  lockDocuments: false,
  fields: [
    { name: 'order', type: 'relationship', relationTo: 'orders', required: true, index: true },
    // Events of one transaction can share their time to the millisecond.
    { name: 'sequence', type: 'number', required: true },
    { name: 'type', type: 'text', required: true },
    { name: 'summary', type: 'text', required: true },
    {
      name: 'actor',
      type: 'select',
      required: true,
      options: ['customer', 'artist', 'admin', 'shop'],
    },
    // The actor `admin` is anyone who acts for the shop, and this says who it was.
    { name: 'staffName', type: 'text', access: { read: supportDesk } },
    { name: 'note', type: 'textarea', access: { read: supportDesk } },
    { name: 'internal', type: 'checkbox', defaultValue: false },
  ],
}

export interface HistoryEntry {
  /** A move's name, or another word for what happened, such as `refund`. */
  type: string
  /** The customer reads this, unless the entry is internal. */
  summary: string
  actor: Actor
  /** For admins and support alone, such as the reason that was given. */
  note?: string | null
  internal?: boolean
}

export async function addToHistory(
  req: PayloadRequest,
  order: LockedOrder,
  entry: HistoryEntry,
): Promise<void> {
  const earlier = subquery
    .select({ entries: count() })
    .from(order_events)
    .where(eq(order_events.order, order.id))
  await database(req)
    .insert(order_events)
    .values({
      ...entry,
      staffName: entry.actor === 'admin' ? staffName(req) : null,
      order: order.id,
      sequence: sql`${earlier} + 1`,
    })
}
