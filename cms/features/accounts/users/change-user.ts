import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import { users } from '../../../db-schema.ts'
import type { User } from '../../../payload-types.ts'
import type { LockedUser } from '../login/user-store.ts'

/** Writes only the given fields. Payload's own update would rewrite the whole row. */
export async function changeUser(
  req: PayloadRequest,
  user: LockedUser,
  changes: Partial<Pick<User, 'email' | 'confirmed' | 'fullName'>>,
): Promise<LockedUser> {
  const update = database(req).update(users).set(changes).where(eq(users.id, user.id))
  return (await onlyRow(update.returning())) as LockedUser
}
