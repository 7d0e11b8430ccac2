import { and, eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { queueJob } from '../../../adapters/job-queue.ts'
import { NAMELESS_CUSTOMER, PARTIES, type Party } from '../../../domain/making/conversation.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Order } from '../../../payload-types.ts'
import { staffName } from '../../accounts/users/staff-name.ts'
import { customerName } from '../../orders/notices/customer-name.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { readBrand } from '../../platform/brand/read-brand.ts'
import { artistName } from '../../site/artists/artist-store.ts'
import { messages } from './messages-table.ts'
import { threadLength } from './read-thread.ts'

interface NewMessage {
  author: Party
  text: string
  /** The caller tells people itself, so no notice is mailed. */
  quiet?: boolean
}

async function nameOf(req: PayloadRequest, order: Order, author: Party): Promise<string> {
  if (author === 'artist') return artistName(req, order.artist)
  if (author === 'admin') return (await readBrand(req)).name
  return (await customerName(req, order))?.split(/\s/)[0] || NAMELESS_CUSTOMER
}

async function hasWritten(
  req: PayloadRequest,
  orderId: string,
  artistId: string,
): Promise<boolean> {
  const theirs = and(eq(messages.orderId, orderId), eq(messages.artistId, artistId))
  return (await database(req).$count(messages, theirs)) > 0
}

/** Adds to the order's thread, whatever its status, and gives the message's id. */
export async function postMessage(
  req: PayloadRequest,
  order: LockedOrder,
  { author, text, quiet }: NewMessage,
): Promise<string> {
  const orderId = order.id
  const position = (await threadLength(req, orderId)) + 1
  const authorName = await nameOf(req, order, author)
  const artistId = author === 'artist' ? idOf(order.artist) : null
  // Every order gets a greeting, and admins would drown in them.
  const isGreeting = artistId && !(await hasWritten(req, orderId, artistId))
  const unreadBy = PARTIES.filter((party) => party !== author && !(isGreeting && party === 'admin'))
  const id = crypto.randomUUID()
  await database(req)
    .insert(messages)
    .values({
      id,
      orderId,
      position,
      author,
      authorName,
      artistId,
      staffName: author === 'admin' ? staffName(req) : null,
      text,
      unreadBy,
      createdAt: new Date(),
    })
  for (const reader of quiet ? [] : unreadBy)
    await queueJob(req, 'send-message-notice', { orderId, reader })
  return id
}
