import type { PayloadRequest } from 'payload'
import { dueDate } from '../../../domain/catalogue/quote.ts'
import { revisionDueDate } from '../../../domain/making/revisions.ts'
import {
  type Actor,
  canMove,
  type MoveName,
  ORDER_MOVES,
  STATUS_LABELS,
} from '../../../domain/orders/order-moves.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order } from '../../../payload-types.ts'
import { followMove } from '../../making/deadlines/alarms.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { noteQueueChange } from '../../site/artists/standing.ts'
import { addToHistory } from './order-history.ts'
import { changeOrder, withLockedOrder } from './order-store.ts'

interface MoveRequest {
  move: MoveName
  actor: Actor
  /** Replaces the move's usual line in the history. */
  summary?: string
  /** For admins alone. */
  note?: string | null
  /** Saved together with the new status. */
  changes?: Parameters<typeof changeOrder>[2]
}

function datesOf(move: MoveName, order: Order, now: Date): Partial<Order> {
  const time = now.toISOString()
  if (move === 'pay') return { paidAt: time, dueAt: dueDate(order.terms, now).toISOString() }
  if (move === 'deliver') return { deliveredAt: order.deliveredAt ?? time }
  if (move === 'revise') return { dueAt: revisionDueDate(now).toISOString() }
  if (move === 'cancel' || move === 'withdraw') return { cancelledAt: time }
  return {}
}

/**
 * The only place where a status changes: under the row lock, by the table of moves, with its
 * history. It joins the caller's transaction, where the caller queues the mails that follow.
 */
export function moveOrder(
  outer: PayloadRequest,
  orderId: string,
  { move, actor, summary = ORDER_MOVES[move].summary, note, changes }: MoveRequest,
): Promise<Order> {
  return withLockedOrder(outer, orderId, async (req, order) => {
    if (!canMove(order.status, move, actor)) {
      const status = STATUS_LABELS[order.status].toLowerCase()
      throw new Refusal(409, `This is not possible while the order is ${status}.`)
    }
    const fields = { ...datesOf(move, order, new Date()), ...changes, status: ORDER_MOVES[move].to }
    const moved = await changeOrder(req, order, fields)
    await addToHistory(req, order.id, { type: move, summary, actor, note })
    if (actor === 'admin')
      await recordAudit(req, `order.${move}`, `${summary}: order ${order.number}`)
    await followMove(req, moved, move)
    await noteQueueChange(req, idOf(moved.artist))
    return moved
  })
}
