import { and, eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import { revisionDueDate } from '../../../domain/making/revisions.ts'
import {
  type Actor,
  canMove,
  type MoveName,
  ORDER_MOVES,
  STATUS_LABELS,
} from '../../../domain/orders/order-moves.ts'
import { promisedDate } from '../../../domain/orders/promised-date.ts'
import { Refusal } from '../../../http/refusal.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { addToHistory } from './order-history.ts'
import { type LockedOrder, NO_HOLD, type OrderChanges } from './order-store.ts'

// Much follows from a change of status, such as a refund from a cancellation. So each function here
// has one caller, the file in `lifecycle` that does the rest, and ESLint refuses any other.

interface MoveRequest {
  move: MoveName
  actor: Actor
  /** Replaces the move's usual line in the history. */
  summary?: string
  /** For admins alone. */
  note?: string | null
}

/** The only place where a status changes: by the table of moves, and with its history. */
async function moveOrder(
  req: PayloadRequest,
  order: LockedOrder,
  { move, actor, summary = ORDER_MOVES[move].summary, note }: MoveRequest,
  changes: OrderChanges = {},
): Promise<LockedOrder> {
  if (!canMove(order.status, move, actor)) {
    const status = STATUS_LABELS[order.status].toLowerCase()
    throw new Refusal(409, `This is not possible while the order is ${status}.`)
  }
  const update = database(req)
    .update(orders)
    .set({ ...changes, status: ORDER_MOVES[move].to })
    // A copy from before an earlier move in this transaction must not pass the check above.
    .where(and(eq(orders.id, order.id), eq(orders.status, order.status)))
  const moved = (await onlyRow(update.returning())) as LockedOrder

  await addToHistory(req, moved, { type: move, summary, actor, note })
  if (actor === 'admin')
    await recordAudit(req, `order.${move}`, `${summary}: order ${order.number}`)
  return moved
}

export function moveToPaid(
  req: PayloadRequest,
  order: LockedOrder,
  payment: OrderChanges,
): Promise<LockedOrder> {
  const now = new Date(payment.paidAt ?? Date.now())
  const dates = { paidAt: now.toISOString(), dueAt: promisedDate(order, now).toISOString() }
  return moveOrder(req, order, { move: 'pay', actor: 'shop' }, { ...payment, ...dates, ...NO_HOLD })
}

export function moveToStarted(
  req: PayloadRequest,
  order: LockedOrder,
  actor: Actor,
): Promise<LockedOrder> {
  return moveOrder(req, order, { move: 'start', actor })
}

export function moveToDelivered(
  req: PayloadRequest,
  order: LockedOrder,
  actor: Actor,
  song: string,
): Promise<LockedOrder> {
  const deliveredAt = order.deliveredAt ?? new Date().toISOString()
  return moveOrder(req, order, { move: 'deliver', actor }, { song, deliveredAt })
}

export function moveToRevising(
  req: PayloadRequest,
  order: LockedOrder,
  actor: Actor,
): Promise<LockedOrder> {
  const dueAt = revisionDueDate(new Date()).toISOString()
  return moveOrder(req, order, { move: 'revise', actor }, { dueAt })
}

export function moveToReopened(req: PayloadRequest, order: LockedOrder): Promise<LockedOrder> {
  return moveOrder(req, order, { move: 'reopen', actor: 'admin' })
}

export function moveToCancelled(
  req: PayloadRequest,
  order: LockedOrder,
  request: MoveRequest & { move: 'cancel' | 'withdraw' },
): Promise<LockedOrder> {
  return moveOrder(req, order, request, { cancelledAt: new Date().toISOString(), ...NO_HOLD })
}
