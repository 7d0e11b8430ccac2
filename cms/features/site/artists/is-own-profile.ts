import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { users } from '../../../db-schema.ts'
import { idOf } from '../../../domain/values/id-of.ts'

/** The artist that an account works as, if any. */
export async function profileOf(
  req: PayloadRequest,
  userId: string | null,
): Promise<string | null> {
  if (!userId) return null
  if (req.user?.id === userId) return idOf(req.user.artist)
  const [user] = await database(req)
    .select({ artist: users.artist })
    .from(users)
    .where(eq(users.id, userId))
  return user?.artist ?? null
}

/** Nobody orders from, or reviews, themself. */
export async function isOwnProfile(
  req: PayloadRequest,
  userId: string | null,
  artistId: string | null | undefined,
): Promise<boolean> {
  return Boolean(artistId) && (await profileOf(req, userId)) === artistId?.toLowerCase()
}
