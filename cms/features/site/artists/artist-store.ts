import { and, eq, isNotNull } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { artists, users } from '../../../db-schema.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Order, User } from '../../../payload-types.ts'

/** The public name, not one that waits in a draft. */
export async function artistName(req: PayloadRequest, artist: Order['artist']): Promise<string> {
  const id = idOf(artist)
  const [found] = id
    ? await database(req).select({ name: artists.name }).from(artists).where(eq(artists.id, id))
    : []
  return found?.name ?? 'Your artist'
}

/** Matches the accounts that work as an artist, once they can log in. */
export const isArtistLogin = and(
  // This also keeps PostgreSQL from reading every customer's account.
  isNotNull(users.artist),
  eq(users.role, 'artist'),
  eq(users.confirmed, true),
)

export async function artistLogin(
  req: PayloadRequest,
  artistId: string,
): Promise<Pick<User, 'email'> | null> {
  const [login] = await database(req)
    .select({ email: users.email })
    .from(users)
    .where(and(eq(users.artist, artistId), isArtistLogin))
  return login ?? null
}
