import { and, eq, inArray, ne, notInArray, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { subquery } from '../../../adapters/database.ts'
import { artists, artists_texts, offers, users } from '../../../db-schema.ts'
import { bestMatches } from '../../../domain/artists/best-match.ts'
import { takesOrders } from '../../../domain/artists/workload.ts'
import { OTHER } from '../../../domain/catalogue/song-options.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { lockNameIf } from '../../../http/transaction.ts'
import type { Order } from '../../../payload-types.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { isArtistLogin } from '../../site/artists/artist-store.ts'
import { averageRating } from '../../site/artists/average-rating.ts'
import { standingsWhere, workloadOf } from '../../site/artists/standing.ts'

/** Published artists of the genre with a login, who have not had this order nor placed it. */
function mayBeAsked(order: Order): SQL | undefined {
  const customer = idOf(order.user)
  const players = subquery
    .select({ id: artists_texts.parent })
    .from(artists_texts)
    .where(and(eq(artists_texts.path, 'genres'), eq(artists_texts.text, order.genre)))
  const withLogin = subquery
    .select({ id: users.artist })
    .from(users)
    .where(and(isArtistLogin, customer ? ne(users.id, customer) : undefined))
  const asked = subquery
    .select({ id: offers.artist })
    .from(offers)
    .where(eq(offers.order, order.id))
  return and(
    eq(artists._status, 'published'),
    order.genre === OTHER ? undefined : inArray(artists.id, players),
    inArray(artists.id, withLogin),
    notInArray(artists.id, asked),
  )
}

/** The best artist to ask next, whose last free place is then held until the transaction ends. */
export async function findMatch(
  req: PayloadRequest,
  order: LockedOrder,
): Promise<string | undefined> {
  const candidates = await standingsWhere(req, mayBeAsked(order))
  const average = candidates.some(({ rating }) => rating === null) ? await averageRating(req) : null

  for (const { id, queueLimit } of bestMatches(candidates, average)) {
    if (queueLimit === null) return id
    // Or two orders could both take the artist's last free place.
    const hasRoom = async (): Promise<boolean> => takesOrders(await workloadOf(req, id))
    if (await lockNameIf(req, `queue of ${id}`, hasRoom)) return id
  }
  return undefined
}
