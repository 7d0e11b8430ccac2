import { inArray } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { artists } from '../../../db-schema.ts'
import type { CustomerOrder } from '../../../domain/desks/customer-order.ts'
import { lyricsStanding } from '../../../domain/making/lyrics.ts'
import { isDelivered } from '../../../domain/orders/order-moves.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Order } from '../../../payload-types.ts'
import { asLastWritten } from '../../lifecycle/unpaid-orders.ts'
import { unreadCounts } from '../../making/conversation/read-thread.ts'
import { offeredByShop } from '../../making/offers/offer-store.ts'
import { describeSong } from '../../making/songs/describe-song.ts'
import { readSongs } from '../../making/songs/song-store.ts'
import { timeZoneOf } from '../../orders/record/order-time-zone.ts'
import { awaitingConfirmation } from '../../payments/checkout/checkout-store.ts'
import { readMoneyBack } from '../../payments/refunds/read-books.ts'

/** Names each field, so one that is added to orders stays with staff until it is listed here. */
export async function describeOrders(
  req: PayloadRequest,
  stored: Order[],
): Promise<CustomerOrder[]> {
  const orders = await Promise.all(stored.map((order) => asLastWritten(req, order)))
  const artistIds = orders.flatMap(({ artist }) => idOf(artist) ?? [])
  const names = await database(req)
    .select({ id: artists.id, name: artists.name })
    .from(artists)
    .where(inArray(artists.id, artistIds))
  const songIds = orders.filter(isDelivered).flatMap(({ song }) => idOf(song) ?? [])
  const songs = await readSongs(req, songIds)

  const unread = await unreadCounts(
    req,
    orders.map(({ id }) => id),
    'customer',
  )
  const undecided = await offeredByShop(req, orders)

  const confirming = await awaitingConfirmation(req, orders)

  const described = orders.map(async (order) => {
    const song = songs.find(({ id }) => id === order.song)
    const artist = names.find(({ id }) => id === order.artist)
    return {
      id: order.id,
      number: order.number,
      status: order.status,
      occasion: order.occasion,
      theme: order.theme,
      occasionName: order.occasionName ?? null,
      genre: order.genre,
      genreName: order.genreName,
      language: order.language ?? null,
      artistName: undecided.has(order.id) ? null : (artist?.name ?? null),
      recipientName: order.recipientName,
      story: order.story,
      keyMoments: order.keyMoments ?? null,
      lines: order.lines,
      terms: order.terms,
      totalPrice: order.totalPrice,
      currency: order.currency,
      appliedDiscount:
        order.appliedDiscount && !order.paidAt
          ? { code: order.appliedDiscount.code, amount: order.appliedDiscount.amount }
          : null,
      amountPaid: order.amountPaid,
      amountRefunded: order.amountRefunded,
      moneyBack: await readMoneyBack(req, order),
      confirmingPayment: confirming.has(order.id),
      paymentCard: order.paymentCard ?? null,
      shippingAddress: order.shippingAddress ?? null,
      createdAt: order.createdAt,
      paidAt: order.paidAt ?? null,
      dueAt: order.dueAt ?? null,
      promisedAt: order.promisedAt ?? null,
      heldUntil: order.heldUntil ?? null,
      timedFrom: order.timedFrom ?? null,
      parcelAddedAt: order.parcelAddedAt ?? null,
      noHurry: Boolean(order.noHurry),
      approveLyrics: Boolean(order.approveLyrics),
      timeZone: await timeZoneOf(req, order),
      neededBy: order.neededBy ?? null,
      lyricsFirst: lyricsStanding(order, Date.now()),
      unreadMessages: unread.get(order.id) ?? 0,
      deliveredAt: order.deliveredAt ?? null,
      freeCancelUntil: order.freeCancelUntil ?? null,
      surchargeReturned: Boolean(order.surchargeReturned),
      song: song ? describeSong(song) : null,
    }
  })
  return Promise.all(described)
}
