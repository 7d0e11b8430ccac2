import type { PayloadRequest } from 'payload'
import { idOf } from '../../domain/values/id-of.ts'
import type { Offer, Order } from '../../payload-types.ts'
import { resetArtistMarks } from '../making/conversation/reset-artist-marks.ts'
import { orderGoneMail } from '../making/offers/offer-mails.ts'
import { currentOffer, markOffer } from '../making/offers/offer-store.ts'
import { dropWaitingFiles, markSong } from '../making/songs/song-store.ts'
import { mailArtist } from '../orders/notices/mail-artist.ts'
import { changeOrder } from '../orders/record/order-store.ts'
import { noteQueueChange } from '../site/artists/standing.ts'

/** Takes a locked order from its artist. `why` is for one who did not give it up themselves. */
export async function takeFromArtist(
  req: PayloadRequest,
  order: Order,
  state: Offer['state'],
  why?: string,
): Promise<Order> {
  if (why) await mailArtist(req, order, orderGoneMail(order, why))
  await markOffer(req, order, state)
  await dropWaitingFiles(req, order)
  await noteQueueChange(req, idOf(order.artist))
  if (order.acceptedAt) await resetArtistMarks(req, order.id)
  // The next artist makes another song, to which this one's instrumental does not belong.
  const stale = order.acceptedAt && !order.deliveredAt && idOf(order.instrumental)
  if (stale) await markSong(req, stale, { state: 'replaced' })
  return changeOrder(req, order, {
    artist: null,
    acceptedAt: null,
    ...(stale && { instrumental: null }),
  })
}

/**
 * An admin delivers before the artist has answered. That is acting for an artist whom a person
 * picked. One whom the shop merely matched has had no part in the song.
 */
export async function settleOpenOffer(req: PayloadRequest, order: Order): Promise<Order> {
  const offer = await currentOffer(req, order)
  if (offer?.state !== 'open') return order
  if (offer.origin === 'matched')
    return takeFromArtist(req, order, 'withdrawn', 'The shop has delivered the song itself.')
  await markOffer(req, order, 'accepted')
  return changeOrder(req, order, { acceptedAt: new Date().toISOString() })
}

/** A cancelled order keeps its artist's name, for the records. */
export async function standArtistDown(req: PayloadRequest, cancelled: Order): Promise<void> {
  await mailArtist(req, cancelled, orderGoneMail(cancelled, 'The order was cancelled.'))
  await markOffer(req, cancelled, 'withdrawn')
  await dropWaitingFiles(req, cancelled)
}
