import {
  index,
  integer,
  pgTable,
  text,
  timestamp,
  uuid,
} from '@payloadcms/db-postgres/drizzle/pg-core'
import { artists } from '../../../db-schema.ts'
import type { RoundOutcome } from '../../../domain/making/lyrics.ts'
import { goesWithOrder } from '../../orders/record/orders-table.ts'

/** Each set of lyrics that was sent to a customer, and what became of it. */
export const lyricRounds = pgTable(
  'lyric_rounds',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    orderId: uuid('order_id')
      .notNull()
      .references(...goesWithOrder),
    number: integer('number').notNull(),
    text: text('text').notNull(),
    artistId: uuid('artist_id').references(() => artists.id, { onDelete: 'set null' }),
    sentAt: timestamp('sent_at', { withTimezone: true }).notNull(),
    outcome: text('outcome').$type<RoundOutcome>(),
    closedAt: timestamp('closed_at', { withTimezone: true }),
    note: text('note'),
    markedLines: integer('marked_lines').array(),
  },
  (table) => [index('lyric_rounds_order_idx').on(table.orderId)],
)
