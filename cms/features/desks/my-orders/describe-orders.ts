import type { PayloadRequest } from 'payload'
import type { CustomerOrder } from '../../../domain/desks/customer-order.ts'
import { isDelivered } from '../../../domain/orders/order-moves.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Artist, Order, Song } from '../../../payload-types.ts'
import { unreadCounts } from '../../making/conversation/read-thread.ts'
import { offeredByShop } from '../../making/offers/offer-store.ts'
import { describeSong } from '../../making/songs/describe-song.ts'

async function readAll<Doc extends { id: string }>(
  req: PayloadRequest,
  collection: 'artists' | 'songs',
  relations: (Doc | string | null | undefined)[],
): Promise<Map<string | null, Doc>> {
  const ids = relations.flatMap((relation) => idOf(relation) ?? [])
  if (ids.length === 0) return new Map()
  const where = { id: { in: ids } }
  const { docs } = await req.payload.db.find<Doc>({
    collection,
    where,
    pagination: false,
    limit: 0,
    req,
  })
  return new Map(docs.map((doc) => [doc.id, doc]))
}

/** Names each field, so one that is added to orders stays with staff until it is listed here. */
export async function describeOrders(
  req: PayloadRequest,
  orders: Order[],
): Promise<CustomerOrder[]> {
  const artists = await readAll<Artist>(
    req,
    'artists',
    orders.map(({ artist }) => artist),
  )
  const songs = await readAll<Song>(
    req,
    'songs',
    orders.filter(isDelivered).map(({ song }) => song),
  )

  const unread = await unreadCounts(
    req,
    orders.map(({ id }) => id),
    'customer',
  )
  const undecided = await offeredByShop(req, orders)

  return orders.map((order) => {
    const song = songs.get(idOf(order.song))
    return {
      id: order.id,
      number: order.number,
      status: order.status,
      occasion: order.occasion,
      occasionName: order.occasionName ?? null,
      genre: order.genre,
      artistName: undecided.has(order.id) ? null : (artists.get(idOf(order.artist))?.name ?? null),
      recipientName: order.recipientName,
      story: order.story,
      keyMoments: order.keyMoments ?? null,
      lines: order.lines,
      terms: order.terms,
      totalPrice: order.totalPrice,
      amountPaid: order.amountPaid,
      amountRefunded: order.amountRefunded,
      paymentCard: order.paymentCard ?? null,
      shippingAddress: order.shippingAddress ?? null,
      createdAt: order.createdAt,
      paidAt: order.paidAt ?? null,
      dueAt: order.dueAt ?? null,
      neededBy: order.neededBy ?? null,
      unreadMessages: unread.get(order.id) ?? 0,
      deliveredAt: order.deliveredAt ?? null,
      freeCancelUntil: order.freeCancelUntil ?? null,
      song: song ? describeSong(song) : null,
    }
  })
}
