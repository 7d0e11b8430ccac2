import type { PayloadRequest } from 'payload'
import { dueDate } from '../../../domain/catalogue/quote.ts'
import { artistFee } from '../../../domain/making/earnings.ts'
import { LATE_RUSH_KEY } from '../../../domain/payments/late-rush.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { sumOf } from '../../../domain/values/money.ts'
import type { Order } from '../../../payload-types.ts'
import { markOnce, readMark } from '../../orders/record/order-marks.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { refundWithKey } from '../../payments/refunds/owe-refund.ts'
import { isRefunded } from '../../payments/refunds/refund-store.ts'
import { offersOf } from '../offers/offer-store.ts'
import { songsOf } from '../songs/song-store.ts'
import { addLine, linesOf } from './ledger.ts'

/** Set at first delivery, since the offers and files that it is judged by can change afterwards. */
const ARTIST_LATE = 'artist-late'

/** Only if they had the order from the start, and handed the song in after it was due. */
async function wasArtistLate(req: PayloadRequest, order: Order): Promise<boolean> {
  const first = (await songsOf(req, order)).find((song) => song.kind === 'song' && song.deliveredAt)
  if (!first?.artist || !order.paidAt) return false
  const late = new Date(first.createdAt) > dueDate(order.terms, new Date(order.paidAt))
  return late && (await offersOf(req, order)).length === 1
}

async function shareOf(req: PayloadRequest, order: Order): Promise<number> {
  const forDelay = await refundWithKey(req, order, LATE_RUSH_KEY)
  const refunded = forDelay && isRefunded(forDelay) ? forDelay.amount : 0
  const isExcused = refunded > 0 && !(await readMark(req, order.id, ARTIST_LATE))
  return artistFee(order, isExcused ? refunded : 0)
}

/** What the order brings the artist whom it is with. A first delivery has fixed who earns it. */
export async function feeOnOffer(req: PayloadRequest, order: Order): Promise<number> {
  if (!order.deliveredAt) return shareOf(req, order)
  const lines = await linesOf(req, order)
  return sumOf(lines.filter(({ artist }) => idOf(artist) === idOf(order.artist)))
}

/** At first delivery. */
export async function earnShare(req: PayloadRequest, order: LockedOrder): Promise<void> {
  const artist = idOf(order.artist)
  if (!artist) return
  if (order.terms.rush && (await wasArtistLate(req, order)))
    await markOnce(req, order.id, ARTIST_LATE)
  await addLine(req, { artist, order: order.id, kind: 'share', amount: await shareOf(req, order) })
}

/** After a refund, a failed refund or a cancellation: adds the difference, if there is one. */
export async function adjustShare(req: PayloadRequest, order: LockedOrder): Promise<void> {
  const lines = await linesOf(req, order)
  if (!lines[0]) return
  const amount = (await shareOf(req, order)) - sumOf(lines)
  if (amount === 0) return
  await addLine(req, { artist: idOf(lines[0].artist), order: order.id, kind: 'adjustment', amount })
}
