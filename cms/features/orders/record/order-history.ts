import type { CollectionConfig, PayloadRequest } from 'payload'
import { serverWritten } from '../../../access/ownership.ts'
import { admins } from '../../../access/rules.ts'
import { runPrepared } from '../../../adapters/database.ts'
import type { Actor } from '../../../domain/orders/order-moves.ts'

export const OrderEvents: CollectionConfig = {
  slug: 'order-events',
  access: {
    read: ({ req }) =>
      admins({ req }) ||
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
    { name: 'note', type: 'textarea', access: { read: admins } },
    { name: 'internal', type: 'checkbox', defaultValue: false },
  ],
}

export interface HistoryEntry {
  /** A move's name, or another word for what happened, such as `refund`. */
  type: string
  /** The customer reads this, unless the entry is internal. */
  summary: string
  actor: Actor
  /** For admins alone, such as the reason that was given. */
  note?: string | null
  internal?: boolean
}

/** Call it while the order is locked. */
export async function addToHistory(
  req: PayloadRequest,
  orderId: string,
  entry: HistoryEntry,
): Promise<void> {
  const { type, summary, actor, note = null, internal = false } = entry
  await runPrepared(
    req,
    `insert into order_events (order_id, sequence, type, summary, actor, note, internal, created_at)
      values ($1, (select count(*) + 1 from order_events where order_id = $1), $2, $3, $4, $5, $6, clock_timestamp())`,
    [orderId, type, summary, actor, note, internal],
  )
}
