import type { PayloadRequest } from 'payload'
import { type QueuedJob, queueJob } from '../../../adapters/job-queue.ts'
import type { Message, Party } from '../../../domain/making/conversation.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Order } from '../../../payload-types.ts'
import { mailArtist, studioPath } from '../../orders/notices/mail-artist.ts'
import { mailCustomer, orderPath } from '../../orders/notices/mail-customer.ts'
import { markNow, readMark } from '../../orders/record/order-marks.ts'
import { withOrderIfAny } from '../../orders/record/order-store.ts'
import { mailSupportDesk, type NewMail } from '../../platform/mail/queue-mail.ts'
import { artistLogin } from '../../site/artists/artist-store.ts'
import { unreadMessages } from './read-thread.ts'

const MINUTE_MS = 60_000
/** The least time between two notices to one reader: once they have caught up, and until then. */
const PAUSE_MS = { caughtUp: 15 * MINUTE_MS, behind: 24 * 60 * MINUTE_MS }

export function noticeMark(reader: Party): string {
  return `message-notice:${reader}`
}

export function messageNotice(
  order: Order,
  message: Pick<Message, 'authorName' | 'text'>,
  { path, unread = 1, priority = false }: { path: string; unread?: number; priority?: boolean },
): NewMail {
  const more = unread > 1 ? ` It is one of ${unread} that you have not read.` : ''
  return {
    kind: 'message-notice',
    order: order.id,
    subject: `${priority ? 'Priority: a' : 'A'} new message about order ${order.number}`,
    heading: 'You have a new message',
    paragraphs: [`${message.authorName} has written about order ${order.number}.${more}`],
    quote: message.text,
    action: { label: 'Read and reply', path },
    footnote: 'Please reply with the button, so that your answer stays with the order.',
  }
}

/** False if nobody was mailed. */
async function mailReader(
  req: PayloadRequest,
  order: Order,
  reader: Party,
  news: Message[],
): Promise<boolean> {
  const message = news.findLast(({ author }) => reader !== 'admin' || author === 'customer')
  if (!message) return false
  const priority = reader !== 'customer' && order.terms.prioritySupport
  const notice = (path: string): NewMail =>
    messageNotice(order, message, { path, unread: news.length, priority })

  if (reader === 'customer')
    return Boolean(await mailCustomer(req, order, notice(orderPath(order, 'messages'))))
  const hasArtist = Boolean(order.acceptedAt)
  if (reader === 'artist')
    return hasArtist && Boolean(await mailArtist(req, order, notice(studioPath(order))))
  // Admins and support hear of a customer's message only if it has priority, or no artist will answer it.
  const artistId = hasArtist && idOf(order.artist)
  if (!priority && artistId && (await artistLogin(req, artistId))) return false
  await mailSupportDesk(req, notice(`/cms/collections/orders/${order.id}`))
  return true
}

/** Tells a reader of the messages that came since their last notice and are still unread. */
export const sendMessageNotice: QueuedJob<'send-message-notice'> = {
  name: 'send-message-notice',
  run: (outer, { orderId, reader }) =>
    withOrderIfAny(outer, orderId, async (req, order) => {
      const mark = noticeMark(reader)
      const last = (await readMark(req, orderId, mark))?.getTime() ?? 0
      const unread = await unreadMessages(req, order, reader)
      const news = unread.filter(({ createdAt }) => Date.parse(createdAt) > last)
      if (news.length === 0 || order.status === 'cancelled') return

      const startAfter = new Date(
        last + PAUSE_MS[unread.length > news.length ? 'behind' : 'caughtUp'],
      )
      if (startAfter > new Date())
        await queueJob(req, 'send-message-notice', { orderId, reader }, { startAfter })
      else if (await mailReader(req, order, reader, news)) await markNow(req, orderId, mark)
    }),
}
