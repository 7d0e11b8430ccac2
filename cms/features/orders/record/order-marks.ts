import { and, eq } from '@payloadcms/db-postgres/drizzle'
import { pgTable, primaryKey, text, timestamp, uuid } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { goesWithOrder } from './orders-table.ts'

/** When something happened to an order that is too small for its history, such as a reminder. */
export const orderMarks = pgTable(
  'order_marks',
  {
    orderId: uuid('order_id')
      .notNull()
      .references(...goesWithOrder),
    name: text('name').notNull(),
    markedAt: timestamp('marked_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.orderId, table.name] })],
)

/** The name of the mark that an order gets when an admin first opens its ticket. */
export const LOOKED_AT = 'looked-at'

/** True the first time only. */
export async function markOnce(
  req: PayloadRequest,
  orderId: string,
  name: string,
): Promise<boolean> {
  const added = await database(req)
    .insert(orderMarks)
    .values({ orderId, name })
    .onConflictDoNothing()
    .returning()
  return added.length > 0
}

export async function markNow(req: PayloadRequest, orderId: string, name: string): Promise<void> {
  const markedAt = new Date()
  await database(req)
    .insert(orderMarks)
    .values({ orderId, name, markedAt })
    .onConflictDoUpdate({ target: [orderMarks.orderId, orderMarks.name], set: { markedAt } })
}

export async function clearMark(req: PayloadRequest, orderId: string, name: string): Promise<void> {
  await database(req)
    .delete(orderMarks)
    .where(and(eq(orderMarks.orderId, orderId), eq(orderMarks.name, name)))
}

export async function readMark(
  req: PayloadRequest,
  orderId: string,
  name: string,
): Promise<Date | null> {
  const [mark] = await database(req)
    .select()
    .from(orderMarks)
    .where(and(eq(orderMarks.orderId, orderId), eq(orderMarks.name, name)))
  return mark?.markedAt ?? null
}
