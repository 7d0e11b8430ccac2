import type { BriefPoint } from '../brief/lyrics-check.ts'
import type { AppliedDiscount } from '../catalogue/discount.ts'
import type { Theme } from '../catalogue/occasions.ts'
import type { OrderLine, OrderTerms } from '../catalogue/quote.ts'
import type { DeliveredSong } from '../making/delivered-song.ts'
import type { LyricRound, LyricsStanding } from '../making/lyrics.ts'
import type { SentParcel, Shipment } from '../making/parcel.ts'
import type { Revision, RevisionStanding } from '../making/revisions.ts'
import type { SongKind } from '../making/song-states.ts'
import type { OrderStatus } from '../orders/order-moves.ts'
import type { ShippingAddress } from '../orders/shipping-address.ts'
import type { MoneyBack } from '../payments/books.ts'
import type { CustomerPayment } from '../payments/customer-payment.ts'

/** An order as its customer sees it. */
export interface CustomerOrder {
  id: string
  number: string
  status: OrderStatus
  occasion: string
  theme: Theme
  occasionName: string | null
  genre: string
  genreName: string
  language: string | null
  artistName: string | null
  recipientName: string
  story: string
  keyMoments: string | null
  lines: OrderLine[]
  terms: OrderTerms
  totalPrice: number
  currency: string
  /** What a code takes off `totalPrice`, while the order is unpaid. */
  appliedDiscount: Omit<AppliedDiscount, 'id'> | null
  amountPaid: number
  /** Counts pending refunds too. `moneyBack` tells them apart. */
  amountRefunded: number
  moneyBack: MoneyBack
  /** They came back from paying, and Stripe has yet to confirm it. */
  confirmingPayment: boolean
  paymentCard: string | null
  shippingAddress: ShippingAddress | null
  createdAt: string
  paidAt: string | null
  dueAt: string | null
  /** Only where the order was sold with a later date than usual: see `promisedDate`. */
  promisedAt: string | null
  /** Until when an unpaid order keeps its date and its place with an artist. */
  heldUntil: string | null
  /** Only where the date was brought forward after payment. */
  timedFrom: string | null
  parcelAddedAt: string | null
  noHurry: boolean
  approveLyrics: boolean
  /** In which the order's days are told. */
  timeZone: string
  neededBy: string | null
  /** Null unless they asked to read the lyrics before the recording. */
  lyricsFirst: LyricsStanding | null
  unreadMessages: number
  deliveredAt: string | null
  /** Set when the artist whom they chose was replaced. */
  freeCancelUntil: string | null
  /** The artist whom they paid extra for is not making the song. */
  surchargeReturned: boolean
  /** Null until it is delivered, and once the order is cancelled. */
  song: DeliveredSong | null
}

/** The response of `GET /api/my-orders`. The counts leave out orders that were never paid. */
export interface CustomerOrderPage {
  counts: { total: number; inProgress: number; completed: number }
  orders: CustomerOrder[]
  page: number
  totalPages: number
}

export interface DeliveredFile extends DeliveredSong {
  kind: SongKind
  download: string
  deliveredAt: string
}

export interface OrderProgress {
  /** Oldest first, without those that were replaced unanswered. None once the order is cancelled. */
  lyricRounds: LyricRound[]
  revisions: Revision[]
  revisionStanding: RevisionStanding
  /** A revision that names one of these as missed is free. */
  missable: BriefPoint[]
  shipment: Shipment | null
  earlierParcels: SentParcel[]
  /** Says so if what is still to come may miss the needed-by date. */
  dateWarning: string | null
  stillOwed: string[]
}

/** The response of `GET /api/my-orders/:id`. */
export interface CustomerOrderDetails extends CustomerOrder, OrderProgress {
  files: DeliveredFile[]
  /** It waits for an artist with room, or for one who is away. */
  waitsForArtist: boolean
  /** Oldest first. */
  payments: CustomerPayment[]
  history: { id: string; summary: string; createdAt: string }[]
}
