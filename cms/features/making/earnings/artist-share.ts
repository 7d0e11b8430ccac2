import type { PayloadRequest } from 'payload'
import { afterWorking } from '../../../domain/artists/working-time.ts'
import { promisedDate } from '../../../domain/orders/promised-date.ts'
import { artistFee } from '../../../domain/payments/artist-fee.ts'
import { isRefunded } from '../../../domain/payments/books.ts'
import { isArtistsDelay, isLateRush } from '../../../domain/payments/late-rush.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { sumOf } from '../../../domain/values/money.ts'
import type { Earning, Order } from '../../../payload-types.ts'
import { clearMark, markOnce, readMark } from '../../orders/record/order-marks.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import {
  type PaymentBooks,
  readBooks,
  readPurchases,
  usedIn,
} from '../../payments/refunds/read-books.ts'
import { downtimesSince } from '../../platform/downtime/downtime.ts'
import { offersOf } from '../offers/offer-store.ts'
import { songsOf } from '../songs/song-store.ts'
import { addLine, linesOf } from './ledger.ts'
import { additionFeeOnOffer, hasOwnLines, settleOwnLines } from './own-lines.ts'
import { type RushPaid, rushPaidIn } from './rush-refund.ts'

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

/** Whether the rush fee went back for a delay that was not the artist's. */
async function isExcused(req: PayloadRequest, order: Order, rush: RushPaid): Promise<boolean> {
  const { refund } = rush
  // Until delivery, a rush order counts as late if it would be when delivered now.
  const isLate = isLateRush({
    ...order,
    deliveredAt: order.deliveredAt ?? new Date().toISOString(),
  })
  if (!refund || !isRefunded(refund) || !(isLate || refund.origin === 'shop')) return false
  return !(await readMark(req, order.id, ARTIST_LATE))
}

/** An order's payments, and its lines in the ledger. */
interface Account {
  books: PaymentBooks[]
  lines: Earning[]
}

async function readAccount(req: PayloadRequest, order: Order): Promise<Account> {
  return { books: usedIn(await readBooks(req, order.id)), lines: await linesOf(req, order) }
}

/** Of the first payment, and of whatever was added before the song was delivered. */
async function shareOf(req: PayloadRequest, order: Order, account: Account): Promise<number> {
  if (order.status === 'cancelled') return 0
  const rush = rushPaidIn(order, account.books)
  const excused = rush && (await isExcused(req, order, rush)) ? rush.fee : 0
  const terms = { share: order.artistShare ?? 0, surchargeReturned: !!order.surchargeReturned }
  return account.books
    .filter(({ payment }) => !hasOwnLines(order, payment, account.lines))
    .map((books) => artistFee(books, { ...terms, excused: books === rush?.books ? excused : 0 }))
    .reduce((sum, fee) => sum + fee, 0)
}

export interface Fee {
  fee: number
  /** Why the fee is nothing, where that is not plain. */
  feeNote: string | null
}

const UNPAID_REVISION =
  'Someone else delivered this song, and its fee covered the revisions. Taking it over is therefore unpaid, unless you agree on something with the shop.'

/** The share that was last earned and its adjustments. A withdrawal cancels all lines before it. */
function standingIn(all: Earning[]): Earning[] {
  const lines = all.filter(({ checkout }) => !checkout)
  return lines.slice(lines.findLastIndex(({ kind }) => kind === 'withdrawal') + 1)
}

/**
 * What the order brings the artist whom it is with, tips aside. A first delivery has fixed who earns
 * the share, and what is added later is for whoever delivers it.
 */
export async function feeOnOffer(req: PayloadRequest, order: Order): Promise<Fee> {
  const books = await readPurchases(req, order)
  // Every sale comes here, before it has a line in the ledger.
  const mayHaveLines = order.deliveredAt || books.length > 1
  const account = { books, lines: mayHaveLines ? await linesOf(req, order) : [] }
  const isTheirs = ({ artist }: Earning): boolean => idOf(artist) === idOf(order.artist)
  const added = account.books
    .filter(({ payment }) => hasOwnLines(order, payment, account.lines))
    .reduce((sum, each) => sum + additionFeeOnOffer(order, each, account.lines), 0)
  if (!order.deliveredAt)
    return { fee: added + (await shareOf(req, order, account)), feeNote: null }
  const theirs = standingIn(account.lines).filter(isTheirs)
  const isUnpaid = theirs.length === 0 && added === 0
  return { fee: added + sumOf(theirs), feeNote: isUnpaid ? UNPAID_REVISION : null }
}

/** At first delivery. */
export async function earnShare(req: PayloadRequest, order: LockedOrder): Promise<void> {
  const artist = idOf(order.artist)
  if (!artist) return
  if (order.terms.rush && (await wasArtistLate(req, order)))
    await markOnce(req, order.id, ARTIST_LATE)
  const amount = await shareOf(req, order, await readAccount(req, order))
  await addLine(req, { artist, order: order.id, kind: 'share', amount })
}

/**
 * Brings the ledger into line with the order, by adding the differences. It follows a further payment,
 * a refund, a dispute and a cancellation, and an instrumental that is delivered or withdrawn.
 */
export async function adjustShare(
  req: PayloadRequest,
  order: LockedOrder,
  reference?: string,
): Promise<void> {
  const account = await readAccount(req, order)
  for (const books of account.books) {
    if (hasOwnLines(order, books.payment, account.lines))
      await settleOwnLines(req, order, books, account.lines, reference)
  }
  const lines = standingIn(account.lines)
  if (!lines[0]) return
  const amount = (await shareOf(req, order, account)) - sumOf(lines)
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
  const lines = standingIn(await linesOf(req, order))
  if (!lines[0]) return
  const artist = idOf(lines[0].artist)
  await clearMark(req, order.id, ARTIST_LATE)
  await addLine(req, { artist, order: order.id, kind: 'withdrawal', amount: -sumOf(lines) })
}
