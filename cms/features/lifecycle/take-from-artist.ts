import type { PayloadRequest } from 'payload'
import { idOf } from '../../domain/values/id-of.ts'
import type { Offer } from '../../payload-types.ts'
import { resetArtistMarks } from '../making/conversation/reset-artist-marks.ts'
import { shareChanges } from '../making/earnings/fix-share.ts'
import { setAlarms } from '../making/deadlines/alarms.ts'
import { setLyricsAside } from '../making/lyrics/end-reading.ts'
import { orderGoneMail } from '../making/offers/offer-mails.ts'
import { markOffer } from '../making/offers/offer-store.ts'
import { dropWaitingFiles, markSong } from '../making/songs/song-store.ts'
import { mailArtist } from '../orders/notices/mail-artist.ts'
import { changeOrder, type LockedOrder } from '../orders/record/order-store.ts'
import { noteQueueChange } from '../site/artists/standing.ts'
import { returnSurcharge } from './return-surcharge.ts'

/** The order leaves its artist. `why` is for one who did not give it up themselves. */
export async function takeFromArtist(
  req: PayloadRequest,
  order: LockedOrder,
  state: Offer['state'],
  why?: string,
): Promise<LockedOrder> {
  if (why) await mailArtist(req, order, orderGoneMail(order, why))
  await markOffer(req, order, state)
  await dropWaitingFiles(req, order)
  if (order.lyricsSentAt) await setAlarms(req, await setLyricsAside(req, order))
  await noteQueueChange(req, idOf(order.artist))
  if (order.acceptedAt) await resetArtistMarks(req, order)
  // The next artist makes another song, to which this one's instrumental does not belong.
  const stale = order.acceptedAt && !order.deliveredAt && idOf(order.instrumental)
  if (stale) await markSong(req, order, stale, { state: 'replaced' })
  if (!order.deliveredAt) await returnSurcharge(req, order)
  return changeOrder(req, order, {
    ...shareChanges(order, null),
    artist: null,
    acceptedAt: null,
    ...(stale && { instrumental: null }),
  })
}
