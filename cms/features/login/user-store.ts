import type { PayloadRequest } from 'payload'
import { lockRow } from '../../http/transaction.ts'
import type { User } from '../../payload-types.ts'

type Reader = Pick<PayloadRequest, 'payload' | 'transactionID'>

/** As stored: no access rule applies. */
export function findUser(req: Reader, by: 'id' | 'email', value: string): Promise<User | null> {
  return req.payload.db.findOne<User>({
    collection: 'users',
    where: { [by]: { equals: value } },
    req,
  })
}

/** Every change to an account or its credentials starts here, so that they take turns. */
export async function lockUser(req: PayloadRequest, id: string): Promise<User | null> {
  await lockRow(req, 'users', id)
  return findUser(req, 'id', id)
}

/** Writes only the given fields of a locked user. */
export async function changeUser(
  req: PayloadRequest,
  user: User,
  changes: Partial<Pick<User, 'email' | 'confirmed'>>,
): Promise<User> {
  const data = { ...changes, updatedAt: new Date().toISOString() }
  await req.payload.db.updateOne({ collection: 'users', id: user.id, data, returning: false, req })
  return { ...user, ...data }
}
