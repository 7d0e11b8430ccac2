import { and, eq, gt, inArray, ne } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { offers } from '../../../db-schema.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Offer, Order } from '../../../payload-types.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'

/** Oldest first. */
export function offersOf(req: PayloadRequest, order: Order): Promise<Offer[]> {
  return database(req)
    .select()
    .from(offers)
    .where(eq(offers.order, order.id))
    .orderBy(offers.createdAt)
}

/** The one by which the order is with its artist now. */
export async function currentOffer(req: PayloadRequest, order: Order): Promise<Offer | undefined> {
  return (await offersOf(req, order)).find(({ state }) => state === 'open' || state === 'accepted')
}

export async function addOffer(
  req: PayloadRequest,
  order: LockedOrder,
  offer: Pick<typeof offers.$inferInsert, 'artist' | 'origin' | 'share' | 'expiresAt'>,
): Promise<void> {
  await database(req)
    .insert(offers)
    .values({ ...offer, order: order.id, state: 'open' })
}

/** Changes the current offer, if there is one. */
export async function markOffer(
  req: PayloadRequest,
  order: LockedOrder,
  state: Offer['state'],
): Promise<void> {
  const offer = await currentOffer(req, order)
  if (offer) await database(req).update(offers).set({ state }).where(eq(offers.id, offer.id))
}

/** True if the order has an open offer that would have run out later than `end`. */
export async function shortenOffer(
  req: PayloadRequest,
  order: LockedOrder,
  end: Date,
): Promise<boolean> {
  const expiresAt = end.toISOString()
  const isLonger = and(eq(offers.state, 'open'), gt(offers.expiresAt, expiresAt))
  const update = database(req).update(offers).set({ expiresAt })
  return (await update.where(and(eq(offers.order, order.id), isLonger)).returning()).length > 0
}

/** Whether the customer chose an artist, and the order is now with another or with nobody. */
export async function lostChosenArtist(req: PayloadRequest, order: Order): Promise<boolean> {
  const chosen = (await offersOf(req, order)).find(({ origin }) => origin === 'chosen')
  return chosen !== undefined && idOf(chosen.artist) !== idOf(order.artist)
}

/** The ids of those orders that wait for an artist whom the customer did not choose. */
export async function offeredByShop(req: PayloadRequest, orders: Order[]): Promise<Set<string>> {
  const ids = orders.filter(({ artist, acceptedAt }) => artist && !acceptedAt).map(({ id }) => id)
  if (ids.length === 0) return new Set()
  const found = await database(req)
    .select({ id: offers.order })
    .from(offers)
    .where(
      and(
        inArray(offers.order, ids),
        inArray(offers.state, ['open', 'withdrawn']),
        ne(offers.origin, 'chosen'),
      ),
    )
  return new Set(found.map(({ id }) => id))
}
