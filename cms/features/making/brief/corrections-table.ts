import { index, jsonb, pgTable, timestamp, uuid } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { BriefChange } from '../../../domain/brief/brief-correction.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { goesWithOrder } from '../../orders/record/orders-table.ts'

export const briefCorrections = pgTable(
  'brief_corrections',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    orderId: uuid('order_id')
      .notNull()
      .references(...goesWithOrder),
    changes: jsonb('changes').$type<BriefChange[]>().notNull(),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull(),
  },
  (table) => [index('brief_corrections_order_idx').on(table.orderId)],
)

export async function addCorrection(
  req: PayloadRequest,
  order: LockedOrder,
  changes: BriefChange[],
  createdAt: Date,
): Promise<void> {
  await database(req).insert(briefCorrections).values({ orderId: order.id, changes, createdAt })
}
