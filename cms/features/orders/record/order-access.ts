import type { PayloadRequest } from 'payload'
import { admins, artists, supportDesk } from '../../../access/rules.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order } from '../../../payload-types.ts'

export function orderNotFound(): Refusal {
  return new Refusal(404, 'Order not found')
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

export type Maker = 'admin' | 'artist'

/** For what an artist does with an order, and an admin may do for them. */
export function makerOf(req: PayloadRequest, order: Order): Maker {
  if (admins({ req })) return 'admin'
  if (isWithCaller(req, order)) return 'artist'
  throw orderNotFound()
}

/** As `deskActorFor`, for what the artist takes part in: from accepting, until the order leaves them. */
export function partyTo(req: PayloadRequest, order: Order): 'admin' | 'customer' | 'artist' {
  return order.acceptedAt && isWithCaller(req, order) ? 'artist' : deskActorFor(req, order)
}

/**
 * As `actorFor`, for what support may do too. They then act for the shop as an admin does, and the
 * history names them.
 */
export function deskActorFor(req: PayloadRequest, order: Order): 'admin' | 'customer' {
  return supportDesk({ req }) ? 'admin' : actorFor(req, order)
}

/** Who the caller is to this order. Anyone else is told that there is no such order. */
export function actorFor(req: PayloadRequest, order: Order): 'admin' | 'customer' {
  if (admins({ req })) return 'admin'
  if (req.user && idOf(order.user) === req.user.id) return 'customer'
  throw orderNotFound()
}
