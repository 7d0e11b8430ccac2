import {
  boolean,
  index,
  pgTable,
  text,
  timestamp,
  uuid,
} from '@payloadcms/db-postgres/drizzle/pg-core'
import { goesWithOrder } from '../../orders/record/orders-table.ts'

/** An order's open link. Closing it deletes the row, so a new one has a new address. */
export const memoryLinks = pgTable('memory_links', {
  orderId: uuid('order_id')
    .primaryKey()
    .references(...goesWithOrder),
  token: text('token').notNull().unique(),
  /** Null shows the name in the brief, and so follows its corrections. */
  name: text('name'),
})

export const memories = pgTable(
  'memories',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    orderId: uuid('order_id')
      .notNull()
      .references(...goesWithOrder),
    author: text('author').notNull(),
    text: text('text').notNull(),
    chosen: boolean('chosen').notNull().default(false),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [index('memories_order_idx').on(table.orderId)],
)
