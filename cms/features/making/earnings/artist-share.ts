import type { PayloadRequest } from 'payload'
import { afterWorking } from '../../../domain/artists/working-time.ts'
import { promisedDate } from '../../../domain/orders/promised-date.ts'
import { artistFee } from '../../../domain/making/earnings.ts'
import { isArtistsDelay, isLateRush, rushFeePaid } from '../../../domain/payments/late-rush.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { sumOf } from '../../../domain/values/money.ts'
import type { Earning, Order } from '../../../payload-types.ts'
import { clearMark, markOnce, readMark } from '../../orders/record/order-marks.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { isRefunded } from '../../payments/refunds/refund-store.ts'
import { downtimesSince } from '../../platform/downtime/downtime.ts'
import { offersOf } from '../offers/offer-store.ts'
import { songsOf } from '../songs/song-store.ts'
import { addLine, linesOf } from './ledger.ts'
import { rushRefundOf } from './rush-refund.ts'

/** Set at first delivery, since the offers and files that it is judged by can change afterwards. */
const ARTIST_LATE = 'artist-late'

/** Only if they had the order from the start, and the delay was not the shop's check or downtime. */
async function wasArtistLate(req: PayloadRequest, order: Order): Promise<boolean> {
  const songs = (await songsOf(req, order)).filter(({ kind }) => kind === 'song')
  const first = songs.find((song) => song.deliveredAt)
  if (!first?.artist || !order.paidAt || (await offersOf(req, order)).length > 1) return false
  // A take is last changed when it is sent back.
  const takes = songs.slice(0, songs.indexOf(first) + 1).map((song) => ({
    uploadedAt: Date.parse(song.createdAt),
    checkedAt: song.state === 'sent_back' ? Date.parse(song.updatedAt) : undefined,
  }))
  const paidAt = new Date(order.paidAt)
  const allowed = promisedDate(order).getTime() - paidAt.getTime()
  const down = await downtimesSince(req, paidAt)
  return isArtistsDelay(takes, afterWorking(down, paidAt.getTime(), allowed))
}

async function shareOf(req: PayloadRequest, order: Order): Promise<number> {
  const forDelay = await rushRefundOf(req, order)
  // Until delivery, a rush order counts as late if it would be when delivered now.
  const isLate = isLateRush({
    ...order,
    deliveredAt: order.deliveredAt ?? new Date().toISOString(),
  })
  const wasRefunded = forDelay && isRefunded(forDelay) && (isLate || forDelay.origin === 'shop')
  const isExcused = wasRefunded && !(await readMark(req, order.id, ARTIST_LATE))
  return artistFee(order, isExcused ? rushFeePaid(order) : 0)
}

export interface Fee {
  fee: number
  /** Why the fee is nothing, where that is not plain. */
  feeNote: string | null
}

const UNPAID_REVISION =
  'Someone else delivered this song, and its fee covered the revisions. Taking it over is therefore unpaid, unless you agree on something with the shop.'

/** The share that was last earned and its adjustments. A withdrawal cancels all lines before it. */
async function standingLines(req: PayloadRequest, order: Order): Promise<Earning[]> {
  const lines = await linesOf(req, order)
  return lines.slice(lines.findLastIndex(({ kind }) => kind === 'withdrawal') + 1)
}

/** What the order brings the artist whom it is with. A first delivery has fixed who earns it. */
export async function feeOnOffer(req: PayloadRequest, order: Order): Promise<Fee> {
  if (!order.deliveredAt) return { fee: await shareOf(req, order), feeNote: null }
  const lines = await standingLines(req, order)
  const theirs = lines.filter(({ artist }) => idOf(artist) === idOf(order.artist))
  return { fee: sumOf(theirs), feeNote: theirs.length === 0 ? UNPAID_REVISION : null }
}

/** At first delivery. */
export async function earnShare(req: PayloadRequest, order: LockedOrder): Promise<void> {
  const artist = idOf(order.artist)
  if (!artist) return
  if (order.terms.rush && (await wasArtistLate(req, order)))
    await markOnce(req, order.id, ARTIST_LATE)
  await addLine(req, { artist, order: order.id, kind: 'share', amount: await shareOf(req, order) })
}

/** After a refund, a dispute or a cancellation: adds the difference, if there is one. */
export async function adjustShare(
  req: PayloadRequest,
  order: LockedOrder,
  reference?: string,
): Promise<void> {
  const lines = await standingLines(req, order)
  if (!lines[0]) return
  const amount = (await shareOf(req, order)) - sumOf(lines)
  if (amount === 0) return
  await addLine(req, {
    artist: idOf(lines[0].artist),
    order: order.id,
    kind: 'adjustment',
    amount,
    reference,
  })
}

/** When the order's only song is withdrawn. Whoever delivers the right one earns the share then. */
export async function takeShareBack(req: PayloadRequest, order: LockedOrder): Promise<void> {
  const lines = await standingLines(req, order)
  if (!lines[0]) return
  const artist = idOf(lines[0].artist)
  await clearMark(req, order.id, ARTIST_LATE)
  await addLine(req, { artist, order: order.id, kind: 'withdrawal', amount: -sumOf(lines) })
}
