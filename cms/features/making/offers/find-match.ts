import { sql } from '@payloadcms/db-postgres'
import type { PayloadRequest } from 'payload'
import { bestMatches } from '../../../domain/artists/best-match.ts'
import { takesOrders } from '../../../domain/artists/workload.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { lockNameIf } from '../../../http/transaction.ts'
import type { Order } from '../../../payload-types.ts'
import { averageRating } from '../../giving/reviews/public-reviews.ts'
import { standingsWhere, workloadOf } from '../../site/artists/standing.ts'

/** Among published artists of the genre with a login, who have not had this order nor placed it. */
export async function findMatch(req: PayloadRequest, order: Order): Promise<string | undefined> {
  const plays = sql`artists.id in (select parent_id from artists_genres where value = ${order.genre})`
  // "is not null" keeps PostgreSQL from reading every customer's account.
  const candidates = await standingsWhere(
    req,
    sql`artists._status = 'published' and ${order.genre === 'other' ? sql`true` : plays}
      and artists.id in (select artist_id from users
        where artist_id is not null and role = 'artist' and confirmed and id is distinct from ${idOf(order.user)})
      and artists.id not in (select artist_id from offers where order_id = ${order.id})`,
  )
  const average = candidates.some(({ rating }) => rating === null) ? await averageRating(req) : null

  for (const { id, queueLimit } of bestMatches(candidates, average)) {
    if (queueLimit === null) return id
    // Or two orders could both take the artist's last free place.
    const hasRoom = async (): Promise<boolean> => takesOrders(await workloadOf(req, id))
    if (await lockNameIf(req, `queue of ${id}`, hasRoom)) return id
  }
  return undefined
}
