import { and, eq, isNull } from '@payloadcms/db-postgres/drizzle'
import {
  boolean,
  index,
  integer,
  pgTable,
  text,
  timestamp,
  uuid,
} from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { Revision } from '../../../domain/making/revisions.ts'
import { goesWithOrder } from '../../orders/record/orders-table.ts'

export const revisions = pgTable(
  'revisions',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    orderId: uuid('order_id')
      .notNull()
      .references(...goesWithOrder),
    text: text('text').notNull(),
    atSeconds: integer('at_seconds'),
    free: boolean('free').notNull().default(false),
    askedBy: text('asked_by').$type<Revision['askedBy']>().notNull(),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
    closedAt: timestamp('closed_at', { withTimezone: true }),
  },
  (table) => [index('revisions_order_idx').on(table.orderId)],
)

/** Oldest first. Only the last can be open. */
export async function readRevisions(req: PayloadRequest, orderId: string): Promise<Revision[]> {
  const rows = await database(req)
    .select()
    .from(revisions)
    .where(eq(revisions.orderId, orderId))
    .orderBy(revisions.createdAt)
  return rows.map(({ id, text, atSeconds, free, askedBy, createdAt, closedAt }) => ({
    id,
    text,
    atSeconds,
    free,
    askedBy,
    createdAt: createdAt.toISOString(),
    closedAt: closedAt?.toISOString() ?? null,
  }))
}

/** False if none was open. */
export async function closeRevision(req: PayloadRequest, orderId: string): Promise<boolean> {
  const closed = await database(req)
    .update(revisions)
    .set({ closedAt: new Date() })
    .where(and(eq(revisions.orderId, orderId), isNull(revisions.closedAt)))
    .returning()
  return closed.length > 0
}
