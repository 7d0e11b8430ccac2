import type { PayloadRequest } from 'payload'
import { type Role, ROLES } from '../../domain/accounts/roles.ts'
import { hashPassword, storeHash } from '../../features/accounts/login/passwords.ts'
import { findUser } from '../../features/accounts/login/user-store.ts'
import { createConfirmedAccount, insertUser } from '../../features/accounts/users/create-account.ts'
import { inTransaction } from '../../http/transaction.ts'
import type { User } from '../../payload-types.ts'
import type { DemoAccount, DemoAccounts } from '../demo-secrets.ts'
import type { ArtistIds } from './add-artists.ts'
import { OTHER_ARTIST_LOGINS } from './words/artists.ts'

const NAMES: Record<Role, string> = {
  admin: 'Demo Admin',
  editor: 'Demo Editor',
  support: 'Demo Support',
  artist: 'Demo Artist',
  customer: 'Demo Customer',
}

/** An account that is already there is left as it is. */
export async function addLogin(
  req: PayloadRequest,
  accounts: DemoAccounts,
  role: Role,
): Promise<User> {
  const { email, password, totpSecret } = accounts[role]
  const data = { email, password, role, totpSecret, fullName: NAMES[role] }
  return (await findUser(req, 'email', email)) ?? createConfirmedAccount(req, data)
}

/** One confirmed account for each role. */
export async function addLogins(
  req: PayloadRequest,
  accounts: DemoAccounts,
): Promise<Record<Role, User>> {
  const users: Partial<Record<Role, User>> = {}
  for (const role of ROLES) users[role] = await addLogin(req, accounts, role)
  return users as Record<Role, User>
}

/** The other artists share the demo artist's password, so it is hashed once. */
export async function addArtistLogins(
  outer: PayloadRequest,
  { password }: DemoAccount,
  profiles: ArtistIds,
): Promise<void> {
  const hash = await hashPassword(password)
  await inTransaction(outer, async (req) => {
    for (const { key, name, email } of OTHER_ARTIST_LOGINS) {
      const data = { email, fullName: name, role: 'artist' as const, artist: profiles[key] }

      // An interrupted first start leaves the account, without its profile.
      const left = await findUser(req, 'email', email)
      if (left) await req.payload.update({ collection: 'users', id: left.id, data, req })
      else await storeHash(req, (await insertUser(req, { ...data, confirmed: true })).id, hash)
    }
  })
}
