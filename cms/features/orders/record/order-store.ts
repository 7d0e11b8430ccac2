import type { PayloadRequest } from 'payload'
import { admins, artists } from '../../../access/rules.ts'
import { changeRow, findRows } from '../../../adapters/flat-rows.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { Refusal } from '../../../http/refusal.ts'
import { inTransaction } from '../../../http/transaction.ts'
import type { Order } from '../../../payload-types.ts'

function notFound(): Refusal {
  return new Refusal(404, 'Order not found')
}

/** As stored: relations are ids, and no access rule applies. */
export async function readOrder(req: PayloadRequest, id: string): Promise<Order> {
  const [order] = await findRows(req, 'orders', { id })
  if (!order) throw notFound()
  return order
}

/** Runs `work` in a transaction that holds the order's row. Every change of an order goes this way. */
export function withLockedOrder<Result>(
  outer: PayloadRequest,
  id: string,
  work: (req: PayloadRequest, order: Order) => Promise<Result>,
): Promise<Result> {
  return inTransaction(outer, async (req) => {
    const [order] = await findRows(req, 'orders', { id }, { lock: true })
    if (!order) throw notFound()
    return work(req, order)
  })
}

/** The same for a timer, whose order may be gone: demo orders can be removed while timers wait. */
export function withOrderIfAny(
  outer: PayloadRequest,
  id: string,
  work: (req: PayloadRequest, order: Order) => Promise<void>,
): Promise<void> {
  return inTransaction(outer, async (req) => {
    const [order] = await findRows(req, 'orders', { id }, { lock: true })
    if (order) await work(req, order)
  })
}

/** Writes only the given fields of a locked order. The status changes through `moveOrder` alone. */
export function changeOrder(
  req: PayloadRequest,
  order: Order,
  changes: Partial<Omit<Order, 'id' | 'status'>>,
): Promise<Order> {
  if (!req.transactionID) throw new Error('An order can be changed only while it is locked')
  return changeRow(req, 'orders', order, changes)
}

/** Nothing new is said or made for someone who has deleted their account. */
export function requireCustomer(order: Order): void {
  if (!order.user) throw new Refusal(409, 'The customer has deleted their account.')
}

/** Whether the order is with the calling artist now, be it only as an offer. */
export function isWithCaller(req: PayloadRequest, order: Order): boolean {
  const live = order.status !== 'pending' && order.status !== 'cancelled'
  const profile = artists({ req }) && idOf(req.user?.artist)
  return live && Boolean(profile) && profile === idOf(order.artist)
}

/** For what an artist does with an order, and an admin may do for them. */
export function makerOf(req: PayloadRequest, order: Order): 'admin' | 'artist' {
  if (admins({ req })) return 'admin'
  if (isWithCaller(req, order)) return 'artist'
  throw notFound()
}

/** As `actorFor`, for what the artist takes part in: from accepting, until the order leaves them. */
export function partyTo(req: PayloadRequest, order: Order): 'admin' | 'customer' | 'artist' {
  return order.acceptedAt && isWithCaller(req, order) ? 'artist' : actorFor(req, order)
}

/** Who the caller is to this order. Anyone else is told that there is no such order. */
export function actorFor(req: PayloadRequest, order: Order): 'admin' | 'customer' {
  if (admins({ req })) return 'admin'
  if (req.user && idOf(order.user) === req.user.id) return 'customer'
  throw notFound()
}
