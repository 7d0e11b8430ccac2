import { and, count, eq, inArray, lte, sql, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { Message, Party } from '../../../domain/making/conversation.ts'
import { messages } from './messages-table.ts'

function unreadBy(reader: Party): SQL {
  return sql`${reader} = any(${messages.unreadBy})`
}

export async function readThread(
  req: PayloadRequest,
  orderId: string,
  reader: Party,
): Promise<Message[]> {
  const rows = await database(req)
    .select()
    .from(messages)
    .where(eq(messages.orderId, orderId))
    .orderBy(messages.position)
  return rows.map(({ id, position, author, authorName, text, createdAt, unreadBy }) => ({
    id,
    position,
    author,
    authorName,
    text,
    createdAt: createdAt.toISOString(),
    unread: unreadBy.includes(reader),
  }))
}

/** By order id. An order with nothing unread is left out. */
export async function unreadCounts(
  req: PayloadRequest,
  orderIds: string[],
  reader: Party,
): Promise<Map<string, number>> {
  const rows = await database(req)
    .select({ orderId: messages.orderId, unread: count() })
    .from(messages)
    .where(and(inArray(messages.orderId, orderIds), unreadBy(reader)))
    .groupBy(messages.orderId)
  return new Map(rows.map(({ orderId, unread }) => [orderId, unread]))
}

/** Only up to the message that the reader has seen, so one that came meanwhile stays unread. */
export async function markRead(
  req: PayloadRequest,
  orderId: string,
  reader: Party,
  upTo: number,
): Promise<void> {
  await database(req)
    .update(messages)
    .set({ unreadBy: sql`array_remove(${messages.unreadBy}, ${reader})` })
    .where(and(eq(messages.orderId, orderId), lte(messages.position, upTo), unreadBy(reader)))
}
