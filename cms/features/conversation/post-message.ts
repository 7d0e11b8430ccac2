import type { PayloadRequest } from 'payload'
import { database } from '../../adapters/database.ts'
import { queueJob } from '../../adapters/job-queue.ts'
import { PARTIES, type Party } from '../../domain/conversation.ts'
import { idOf } from '../../domain/id-of.ts'
import type { Order } from '../../payload-types.ts'
import { readBrand } from '../brand/read-brand.ts'
import { withLockedOrder } from '../orders/order-store.ts'
import { messages } from './messages-table.ts'
import { readThread } from './read-thread.ts'
import { sendMessageNotice } from './send-message-notice.ts'

interface NewMessage {
  author: Party
  text: string
  /** The caller tells people itself, so no notice is mailed. */
  quiet?: boolean
}

async function nameOf(req: PayloadRequest, order: Order, author: Party): Promise<string> {
  const [userId, artistId] = [idOf(order.user), idOf(order.artist)]
  if (author === 'customer' && userId) {
    const { fullName } = await req.payload.findByID({
      collection: 'users',
      id: userId,
      select: { fullName: true },
      req,
    })
    return fullName.split(/\s/)[0] ?? fullName
  }
  if (author === 'artist' && artistId) {
    const { name } = await req.payload.findByID({
      collection: 'artists',
      id: artistId,
      select: { name: true },
      req,
    })
    return name
  }
  return (await readBrand(req)).name
}

/** Adds to the order's thread, whatever its status, and gives the message's id. */
export function postMessage(
  outer: PayloadRequest,
  { id: orderId }: Pick<Order, 'id'>,
  { author, text, quiet }: NewMessage,
): Promise<string> {
  return withLockedOrder(outer, orderId, async (req, order) => {
    const earlier = await readThread(req, orderId, author)
    const position = earlier.length + 1
    const authorName = await nameOf(req, order, author)
    // Every order gets a greeting, and admins would drown in them.
    const isGreeting =
      author === 'artist' &&
      !earlier.some((message) => message.author === author && message.authorName === authorName)
    const unreadBy = PARTIES.filter(
      (party) => party !== author && !(isGreeting && party === 'admin'),
    )
    const id = crypto.randomUUID()
    await database(req)
      .insert(messages)
      .values({ id, orderId, position, author, authorName, text, unreadBy, createdAt: new Date() })
    for (const reader of quiet ? [] : unreadBy)
      await queueJob(req, sendMessageNotice, { orderId, reader })
    return id
  })
}
