import { sql } from '@payloadcms/db-postgres'
import type { PayloadRequest } from 'payload'
import { query } from '../../adapters/database.ts'
import { bestMatch } from '../../domain/best-match.ts'
import type { Genre } from '../../domain/genres.ts'
import { idOf } from '../../domain/id-of.ts'
import { lockName } from '../../http/transaction.ts'
import type { Order } from '../../payload-types.ts'
import { readStandings } from '../artists/standing.ts'
import { averageRating } from '../reviews/public-reviews.ts'

/** Among published artists with a login who have not had this order, and did not place it. */
export async function findMatch(req: PayloadRequest, order: Order): Promise<string | undefined> {
  // Or two orders could both take an artist's last free place.
  await lockName(req, 'matching')
  const rows = await query<{ id: string; genres: Genre[] }>(
    req,
    sql`
    select artist_id as id,
      array(select value::text from artists_genres where parent_id = users.artist_id) as genres
    from users
    where role = 'artist' and confirmed and id is distinct from ${idOf(order.user)}
      and artist_id not in (select artist_id from offers where order_id = ${order.id})`,
  )
  const genresOf = new Map(rows.map(({ id, genres }) => [id, genres]))
  const candidates = (await readStandings(req)).flatMap((standing) => {
    const genres = genresOf.get(standing.id)
    return genres && standing.published ? [{ ...standing, genres }] : []
  })
  return bestMatch(candidates, order.genre, await averageRating(req))?.id
}
