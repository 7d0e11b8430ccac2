import type { PayloadRequest } from 'payload'
import type { TicketAction } from '../../../domain/desks/order-ticket.ts'
import { mayWrite, MESSAGE_MAX } from '../../../domain/making/conversation.ts'
import type { Order } from '../../../payload-types.ts'
import { readThread } from '../../making/conversation/read-thread.ts'
import type { TicketPart } from './ticket-part.ts'

/** Admins and support share their unread marks, so opening a ticket leaves them: a reply or a button clears them. */
export async function messagesPart(
  req: PayloadRequest,
  order: Order,
  last?: number,
): Promise<TicketPart> {
  const { messages, earlier } = await readThread(req, order, 'admin', { last })
  const path = `/api/orders/${order.id}/messages`
  const upTo = messages.findLast(({ unread }) => unread)?.position
  const send: TicketAction = {
    label: 'Send a message',
    path,
    body: { upTo: messages.at(-1)?.position ?? 0 },
    fields: [
      {
        name: 'text',
        label: 'Message',
        kind: 'paragraph',
        hint: `The customer and the artist can both read it. Up to ${MESSAGE_MAX} characters.`,
      },
    ],
    forSupport: true,
    done: 'Message sent',
  }
  const markRead = {
    label: 'Mark messages as read',
    path: `${path}/read`,
    body: { upTo },
    forSupport: true,
    done: 'Marked as read',
  }
  const rows = messages.map(
    ({ author, authorName, byPreviousArtist, staffName, text, createdAt, unread }) => ({
      label: `${unread ? 'Unread: ' : ''}${staffName ?? `${authorName} (${byPreviousArtist ? 'previous artist' : author})`}`,
      time: createdAt,
      text,
      strong: unread,
    }),
  )
  const title = order.terms.prioritySupport ? 'Messages (priority support)' : 'Messages'
  return {
    sections: rows.length > 0 ? [{ title, wide: true, rows, earlierMessages: earlier }] : [],
    actions: [...(mayWrite(order, 'admin') ? [send] : []), ...(upTo ? [markRead] : [])],
  }
}
