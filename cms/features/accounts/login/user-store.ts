import type { PayloadRequest } from 'payload'
import type { Caller } from '../../../adapters/database.ts'
import { changeRow, findRows } from '../../../adapters/flat-rows.ts'
import { lockRow } from '../../../http/transaction.ts'
import type { User } from '../../../payload-types.ts'

/** As stored: no access rule applies. */
export async function findUser(
  req: Caller,
  by: 'id' | 'email',
  value: string,
): Promise<User | null> {
  const [user] = await findRows(req, 'users', { [by]: value })
  return user ?? null
}

/** Every change to an account or its credentials starts here, so that they take turns. */
export async function lockUser(req: PayloadRequest, id: string): Promise<User | null> {
  await lockRow(req, 'users', id)
  return findUser(req, 'id', id)
}

/** Writes only the given fields of a locked user. */
export function changeUser(
  req: PayloadRequest,
  user: User,
  changes: Partial<Pick<User, 'email' | 'confirmed'>>,
): Promise<User> {
  return changeRow(req, 'users', user, changes)
}
