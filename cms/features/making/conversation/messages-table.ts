import { sql } from '@payloadcms/db-postgres'
import {
  index,
  integer,
  pgTable,
  text,
  timestamp,
  uniqueIndex,
  uuid,
} from '@payloadcms/db-postgres/drizzle/pg-core'
import type { Party } from '../../../domain/making/conversation.ts'
import { goesWithOrder } from '../../orders/record/orders-table.ts'

export const messages = pgTable(
  'order_messages',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    orderId: uuid('order_id')
      .notNull()
      .references(...goesWithOrder),
    position: integer('position').notNull(),
    author: text('author').$type<Party>().notNull(),
    /** As it was then: the order may go to another artist later. */
    authorName: text('author_name').notNull(),
    /** Who wrote an artist's message. Names can change, and two artists can share one. */
    artistId: uuid('artist_id'),
    /** Who wrote a message of the shop's. Only the ticket shows it. */
    staffName: text('staff_name'),
    text: text('text').notNull(),
    /** Admins and support count as one reader. */
    unreadBy: text('unread_by').array().$type<Party[]>().notNull(),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull(),
  },
  (table) => [
    uniqueIndex('order_messages_position_idx').on(table.orderId, table.position),
    index('order_messages_unread_idx')
      .on(table.orderId)
      .where(sql`'admin' = any(unread_by)`),
  ],
)
