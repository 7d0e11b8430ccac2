import { sql } from '@payloadcms/db-postgres'
import type { PayloadRequest } from 'payload'
import { findAll, query } from '../../../adapters/database.ts'
import { changeRow, findRows } from '../../../adapters/flat-rows.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Artist, Offer, Order } from '../../../payload-types.ts'

/** Oldest first. */
export function offersOf(req: PayloadRequest, order: Order): Promise<Offer[]> {
  return findRows(req, 'offers', { order: order.id })
}

/** The one by which the order is with its artist now. */
export async function currentOffer(req: PayloadRequest, order: Order): Promise<Offer | undefined> {
  return (await offersOf(req, order)).find(({ state }) => state === 'open' || state === 'accepted')
}

export async function markOffer(
  req: PayloadRequest,
  order: Order,
  state: Offer['state'],
): Promise<void> {
  const offer = await currentOffer(req, order)
  if (offer) await changeRow(req, 'offers', offer, { state })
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
  const offers = await findAll(req, 'offers', {
    order: { in: ids },
    state: { in: ['open', 'withdrawn'] },
    origin: { not_equals: 'chosen' },
  })
  return new Set(offers.map(({ order }) => idOf(order)))
}

/** The public name, not one that waits in a draft. */
export async function artistName(req: PayloadRequest, artist: Order['artist']): Promise<string> {
  const [found] = await query<Pick<Artist, 'name'>>(
    req,
    sql`select name from artists where id = ${idOf(artist)}`,
  )
  return found ? found.name : 'Your artist'
}
