import type { PayloadRequest } from 'payload'
import { queueJob } from '../../adapters/job-queue.ts'
import { isLateRush } from '../../domain/payments/late-rush.ts'
import { idOf } from '../../domain/values/id-of.ts'
import type { Song } from '../../payload-types.ts'
import { earnShare } from '../making/earnings/artist-share.ts'
import { finishLyrics } from '../making/lyrics/end-reading.ts'
import { currentOffer, markOffer } from '../making/offers/offer-store.ts'
import { openParcel } from '../making/parcels/parcel-store.ts'
import { closeRevision } from '../making/revisions/revision-store.ts'
import { mailSongReady } from '../giving/downloads/mail-song-ready.ts'
import { markSongDelivered } from '../making/songs/song-store.ts'
import { moveToDelivered } from '../orders/record/move-order.ts'
import type { Maker } from '../orders/record/order-access.ts'
import { changeOrder, type LockedOrder } from '../orders/record/order-store.ts'
import { noteQueueChange } from '../site/artists/standing.ts'
import { deliverInstrumental } from './deliver-instrumental.ts'
import { replaceSong } from './replace-song.ts'
import { takeFromArtist } from './take-from-artist.ts'

/** A file that needs no further check goes out, from `receive-file.ts` or from `approve.ts`. */
export function deliverFile(
  req: PayloadRequest,
  order: LockedOrder,
  file: Song,
  actor: Maker,
): Promise<void> {
  if (file.kind === 'instrumental') return deliverInstrumental(req, order, file, actor)
  if (order.status === 'completed') return replaceSong(req, order, file)
  return deliverSong(req, order, file, actor)
}

/**
 * The song reaches the customer, for the first time or after a revision. What only reads the order's
 * `song` and `deliveredAt` needs no step here. That way the downloads, keepsakes, gift page, review
 * and consent to a sample open, the time for revisions begins, and an instrumental may become owed.
 */
async function deliverSong(
  req: PayloadRequest,
  before: LockedOrder,
  song: Song,
  actor: Maker,
): Promise<void> {
  // True again after every song was withdrawn. The fee and the refund each happen only once.
  const isFirstDelivery = !before.deliveredAt
  // First, so that an artist for whom an admin delivers has accepted by the time of delivery.
  const answered = await closeOpenOffer(req, await finishLyrics(req, before))
  await markSongDelivered(req, answered, song)
  const order = await moveToDelivered(req, answered, actor, song.id)

  // A place in the artist's queue is free again.
  await noteQueueChange(req, idOf(order.artist))
  await closeRevision(req, order)
  // A CD or a print joins the parcels to ship.
  await openParcel(req, order)
  if (isFirstDelivery) {
    await earnShare(req, order)
    // The job is in `refund-late-rush.ts`.
    if (isLateRush(order)) await queueJob(req, 'refund-late-rush', { orderId: order.id })
  }
  await mailSongReady(req, order)
}

/**
 * An admin delivers before the artist has answered. That is acting for an artist whom a person
 * picked. One whom the shop merely matched has had no part in the song.
 */
async function closeOpenOffer(req: PayloadRequest, order: LockedOrder): Promise<LockedOrder> {
  const offer = await currentOffer(req, order)
  if (offer?.state !== 'open') return order
  if (offer.origin === 'matched')
    return takeFromArtist(req, order, 'withdrawn', 'The shop has delivered the song itself.')
  await markOffer(req, order, 'accepted')
  return changeOrder(req, order, { acceptedAt: new Date().toISOString() })
}
