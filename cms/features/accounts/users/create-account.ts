import type { PayloadRequest } from 'payload'
import { Refusal } from '../../../http/refusal.ts'
import { inTransaction, lockName } from '../../../http/transaction.ts'
import type { User } from '../../../payload-types.ts'
import { hashPassword, storeHash } from '../login/passwords.ts'
import { findUser } from '../login/user-store.ts'
import { saveAuthenticator } from '../mfa/authenticators.ts'

export type NewUser = Pick<User, 'email' | 'fullName' | 'role' | 'artist' | 'confirmed'>

const ADDRESS_TAKEN = 'An account with this email already exists. Please login instead.'

/** Refuses an address that has an account, and holds a free one until the transaction ends. */
export async function claimAddress(
  req: PayloadRequest,
  email: string,
  ifTaken: string,
): Promise<void> {
  await lockName(req, `address:${email}`)
  if (await findUser(req, 'email', email)) {
    throw new Refusal(409, ifTaken, { field: 'email', code: 'address_taken' })
  }
}

export async function insertUser(
  req: PayloadRequest,
  data: NewUser,
  ifTaken = ADDRESS_TAKEN,
): Promise<User> {
  await claimAddress(req, data.email, ifTaken)
  return req.payload.create({ collection: 'users', data, depth: 0, req })
}

interface ReadyAccount extends Omit<NewUser, 'confirmed'> {
  password: string
  totpSecret?: string
}

/** An account that can log in at once, with no mail. For the command line and the demo. */
export async function createConfirmedAccount(
  outer: PayloadRequest,
  { password, totpSecret, email, fullName, role, artist }: ReadyAccount,
): Promise<User> {
  const hash = await hashPassword(password)
  return inTransaction(outer, async (req) => {
    const user = await insertUser(req, { email, fullName, role, artist, confirmed: true })
    await storeHash(req, user.id, hash)
    if (totpSecret) await saveAuthenticator(req, user.id, totpSecret)
    return user
  })
}
