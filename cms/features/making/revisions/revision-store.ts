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
import type { LockedOrder } from '../../orders/record/order-store.ts'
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
    givenBackAt: timestamp('given_back_at', { withTimezone: true }),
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
  return rows.map(({ id, text, atSeconds, free, askedBy, createdAt, closedAt, givenBackAt }) => ({
    id,
    text,
    atSeconds,
    free,
    askedBy,
    createdAt: createdAt.toISOString(),
    closedAt: closedAt?.toISOString() ?? null,
    givenBackAt: givenBackAt?.toISOString() ?? null,
  }))
}

export async function openRevision(
  req: PayloadRequest,
  order: LockedOrder,
  revision: Pick<Revision, 'text' | 'atSeconds' | 'free' | 'askedBy'>,
): Promise<void> {
  await database(req)
    .insert(revisions)
    .values({ ...revision, orderId: order.id })
}

export async function giveRevisionBack(
  req: PayloadRequest,
  order: LockedOrder,
  id: string,
): Promise<void> {
  await database(req)
    .update(revisions)
    .set({ free: true, givenBackAt: new Date() })
    .where(and(eq(revisions.orderId, order.id), eq(revisions.id, id)))
}

/** Closes the open one, if there is one. */
export async function closeRevision(req: PayloadRequest, order: LockedOrder): Promise<void> {
  await database(req)
    .update(revisions)
    .set({ closedAt: new Date() })
    .where(and(eq(revisions.orderId, order.id), isNull(revisions.closedAt)))
}
