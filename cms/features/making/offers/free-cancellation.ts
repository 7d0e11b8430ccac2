import type { PayloadRequest } from 'payload'
import { FREE_CANCELLATION_HOURS } from '../../../domain/making/offer.ts'
import { changeOrder, type LockedOrder } from '../../orders/record/order-store.ts'
import { lostChosenArtist } from './offer-store.ts'

/** Starts the customer's hours afresh, at each change of artist and when the new one accepts. */
export async function renewFreeCancellation(
  req: PayloadRequest,
  order: LockedOrder,
): Promise<LockedOrder> {
  const applies = !order.deliveredAt && (await lostChosenArtist(req, order))
  const until = new Date(Date.now() + FREE_CANCELLATION_HOURS * 3_600_000).toISOString()
  return changeOrder(req, order, { freeCancelUntil: applies ? until : null })
}
