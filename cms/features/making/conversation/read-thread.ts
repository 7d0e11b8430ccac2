import {
  and,
  count,
  eq,
  gte,
  inArray,
  lt,
  lte,
  min,
  sql,
  type SQL,
} from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import type { Message, Party, ThreadPage } from '../../../domain/making/conversation.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Order } from '../../../payload-types.ts'
import { messages } from './messages-table.ts'

function unreadBy(reader: Party): SQL {
  return sql`${reader} = any(${messages.unreadBy})`
}

/** A condition on orders. */
export function hasUnread(reader: Party): SQL {
  return sql`exists (select from ${messages}
    where ${messages.orderId} = ${orders.id} and ${unreadBy(reader)})`
}

async function findMessages(
  req: PayloadRequest,
  order: Order,
  reader: Party,
  where?: SQL,
): Promise<Message[]> {
  const rows = await database(req)
    .select()
    .from(messages)
    .where(and(eq(messages.orderId, order.id), where))
    .orderBy(messages.position)
  return rows.map(
    ({ id, position, author, authorName, artistId, staffName, text, createdAt, unreadBy }) => ({
      id,
      position,
      author,
      authorName,
      byPreviousArtist: author === 'artist' && artistId !== idOf(order.artist),
      ...(reader === 'admin' && staffName ? { staffName } : {}),
      text,
      createdAt: createdAt.toISOString(),
      unread: unreadBy.includes(reader),
    }),
  )
}

/** It is also the newest message's position, because positions count from 1 without gaps. */
export function threadLength(req: PayloadRequest, orderId: string): Promise<number> {
  return database(req).$count(messages, eq(messages.orderId, orderId))
}

/** The newest page reaches back to the first unread message, so none is marked as read unseen. */
async function firstOfPage(
  req: PayloadRequest,
  order: Order,
  reader: Party,
  { last, from, before }: ThreadPage,
): Promise<number> {
  const end = (await threadLength(req, order.id)) + 1
  if (!last) return Math.min(from ?? 1, end)
  if (before) return Math.min(before, end) - last
  const [unread] = await database(req)
    .select({ first: min(messages.position) })
    .from(messages)
    .where(and(eq(messages.orderId, order.id), unreadBy(reader)))
  return Math.min(end - last, unread?.first ?? end)
}

/** Oldest first. `earlier` counts the messages that come before these. */
export async function readThread(
  req: PayloadRequest,
  order: Order,
  reader: Party,
  page: ThreadPage,
): Promise<{ messages: Message[]; earlier: number }> {
  const first = Math.max(1, await firstOfPage(req, order, reader, page))
  const upToEnd = page.before ? lt(messages.position, page.before) : undefined
  const onPage = and(gte(messages.position, first), upToEnd)
  return { messages: await findMessages(req, order, reader, onPage), earlier: first - 1 }
}

export function unreadMessages(
  req: PayloadRequest,
  order: Order,
  reader: Party,
): Promise<Message[]> {
  return findMessages(req, order, reader, unreadBy(reader))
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
