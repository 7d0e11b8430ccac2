import * as z from 'zod/mini'
import { loggedIn } from '../../../access/rules.ts'
import {
  type Conversation,
  mayWrite,
  MESSAGES_PER_ORDER,
  messageSchema,
  threadPageSchema,
} from '../../../domain/making/conversation.ts'
import { STATUS_LABELS } from '../../../domain/orders/order-moves.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { Refusal } from '../../../http/refusal.ts'
import { partyTo, requireCustomer } from '../../orders/record/order-access.ts'
import { readOrder, withLockedOrder } from '../../orders/record/order-store.ts'
import { messages } from './messages-table.ts'
import { conversationData } from './personal-data.ts'
import { postMessage } from './post-message.ts'
import { markRead, readThread, threadLength } from './read-thread.ts'
import { sendMessageNotice } from './send-message-notice.ts'

/** One thread for each order, shared by its customer, its artist and the admins. */
export const conversationFeature: Feature = {
  tables: { order_messages: messages },
  jobs: [sendMessageNotice],
  personalData: conversationData,
  endpoints: [
    endpoint({
      method: 'get',
      path: '/orders/:id/messages',
      access: loggedIn,
      query: threadPageSchema,
      async handle({ req, query }): Promise<Conversation> {
        const order = await readOrder(req, routeId(req))
        const reader = partyTo(req, order)
        return {
          reader,
          mayWrite: mayWrite(order, reader),
          ...(await readThread(req, order, reader, query)),
        }
      },
    }),
    endpoint({
      method: 'post',
      path: '/orders/:id/messages',
      access: loggedIn,
      rateLimit: { name: 'message', max: 60, minutes: 10 },
      body: z.extend(messageSchema, { upTo: z.optional(z.int32().check(z.nonnegative())) }),
      handle: ({ req: outer, body: { text, upTo } }) =>
        withLockedOrder(outer, routeId(outer), async (req, order) => {
          const author = partyTo(req, order)
          requireCustomer(order)
          if (!mayWrite(order, author)) {
            const status = STATUS_LABELS[order.status].toLowerCase()
            throw new Refusal(409, `You cannot send a message while the order is ${status}.`)
          }
          const length = await threadLength(req, order.id)
          if (length >= MESSAGES_PER_ORDER && author !== 'admin') {
            throw new Refusal(
              409,
              `An order holds up to ${MESSAGES_PER_ORDER} messages. Please use Contact Us.`,
            )
          }
          await markRead(req, order.id, author, upTo ?? length)
          return { success: true, id: await postMessage(req, order, { author, text }) }
        }),
    }),
    endpoint({
      method: 'post',
      path: '/orders/:id/messages/read',
      access: loggedIn,
      body: z.object({ upTo: z.int32().check(z.positive()) }),
      async handle({ req, body }) {
        const order = await readOrder(req, routeId(req))
        await markRead(req, order.id, partyTo(req, order), body.upTo)
        return { success: true }
      },
    }),
  ],
}
