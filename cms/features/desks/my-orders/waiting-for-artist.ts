import type { PayloadRequest } from 'payload'
import { offerHours } from '../../../domain/making/offer.ts'
import type { Order } from '../../../payload-types.ts'
import { currentOffer } from '../../making/offers/offer-store.ts'

/** Whether nobody has room for a paid order yet, or its artist has longer than usual to answer. */
export async function isWaitingForArtist(req: PayloadRequest, order: Order): Promise<boolean> {
  if (order.status !== 'paid' || order.madeByShop) return false
  if (!order.artist) return true
  const offer = await currentOffer(req, order)
  if (!offer?.expiresAt) return false
  const hours = (Date.parse(offer.expiresAt) - Date.parse(offer.createdAt)) / 3_600_000
  return Math.round(hours) > offerHours({ rush: false })
}
