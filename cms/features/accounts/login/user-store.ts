import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { type Caller, database } from '../../../adapters/database.ts'
import { users } from '../../../db-schema.ts'
import { type Locked, lockName, lockRow } from '../../../http/transaction.ts'
import type { User } from '../../../payload-types.ts'

export type LockedUser = Locked<User>

/** As stored: no access rule applies. */
export async function findUser(
  req: Caller,
  by: 'id' | 'email',
  value: string,
): Promise<User | null> {
  const [user] = await database(req).select().from(users).where(eq(users[by], value))
  return (user as User | undefined) ?? null
}

/** Every change to an account or its credentials starts here, so that they are serialised. */
export async function lockUser(req: PayloadRequest, id: string): Promise<LockedUser | null> {
  await lockRow(req, users, id)
  return (await findUser(req, 'id', id)) as LockedUser | null
}

/** Holds the address, and its account if it has one, until the transaction ends. */
export async function lockAddress(req: PayloadRequest, email: string): Promise<LockedUser | null> {
  await lockName(req, `address:${email}`)
  const found = await findUser(req, 'email', email)
  const user = found && (await lockUser(req, found.id))
  return user?.email === email ? user : null
}
