import * as z from 'zod/mini'
import type { Actor, OrderStatus } from '../orders/order-moves.ts'
import { labelledText } from '../values/text.ts'

export type Party = Exclude<Actor, 'shop'>
export const PARTIES: Party[] = ['customer', 'artist', 'admin']

export const MESSAGE_MAX = 2000
export const MESSAGES_PER_ORDER = 500

export const MESSAGES_A_PAGE = 20

export const messageCount = z.optional(z.pipe(z.coerce.number(), z.int32().check(z.positive())))

/** The `last` few messages or all `from` a position, and `before` another. With none, the whole thread. */
export const threadPageSchema = z.object({
  last: messageCount,
  from: messageCount,
  before: messageCount,
})
export type ThreadPage = z.infer<typeof threadPageSchema>

export const messageSchema = z.object({
  text: labelledText('Message', MESSAGE_MAX, 'Message is required'),
})

/** Who may write in an order's thread, by its status. */
const WRITERS: Record<OrderStatus, Party[]> = {
  pending: [],
  paid: ['customer', 'admin'],
  in_progress: PARTIES,
  completed: PARTIES,
  cancelled: [],
}

/** The thread of a deleted account's order stays empty. */
export function mayWrite(order: { status: OrderStatus; user?: unknown }, party: Party): boolean {
  return Boolean(order.user) && WRITERS[order.status].includes(party)
}

export interface Message {
  id: string
  /** Rises with each message of the order. */
  position: number
  author: Party
  /** The customer's name, the artist's or the shop's. */
  authorName: string
  /** Who wrote for the shop. Only staff are told. */
  staffName?: string
  /** Written by an artist who no longer has the order. */
  byPreviousArtist: boolean
  text: string
  createdAt: string
  /** For the reader. */
  unread: boolean
}

/** The response of `GET /api/orders/:id/messages`. Oldest first. */
export interface Conversation {
  reader: Party
  mayWrite: boolean
  messages: Message[]
  /** How many messages come before these. */
  earlier: number
}

/** The author's name of a customer who has given none. */
export const NAMELESS_CUSTOMER = 'The customer'
