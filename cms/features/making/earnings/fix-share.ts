import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types.ts'
import {
  changeOrder,
  type LockedOrder,
  type OrderChanges,
} from '../../orders/record/order-store.ts'
import { currentOffer } from '../offers/offer-store.ts'

/**
 * The order's share becomes an artist's own, or without one the shop's of the day it was paid.
 * After a first delivery it stays that of whoever earned it.
 */
export function shareChanges(order: Order, own: number | null | undefined): OrderChanges {
  if (order.deliveredAt) return {}
  const usual = order.usualShare ?? order.artistShare
  return { artistShare: own ?? usual, usualShare: own == null ? null : usual }
}

/** When the order's only song is withdrawn, it may be with another artist than the one who earned it. */
export async function fixShareAgain(req: PayloadRequest, order: LockedOrder): Promise<LockedOrder> {
  const offer = await currentOffer(req, order)
  return order.deliveredAt ? order : changeOrder(req, order, shareChanges(order, offer?.share))
}
