import type { PayloadRequest } from 'payload'
import { ROLES, type Role } from '../../domain/roles.ts'
import { createConfirmedAccount } from '../../features/accounts/create-account.ts'
import type { User } from '../../payload-types.ts'
import type { DemoAccounts } from '../demo-secrets.ts'

const NAMES: Record<Role, string> = {
  admin: 'Demo Admin',
  editor: 'Demo Editor',
  artist: 'Demo Artist',
  customer: 'Demo Customer',
}

/** One confirmed account for each role. An account that is already there is left as it is. */
export async function addLogins(
  req: PayloadRequest,
  accounts: DemoAccounts,
): Promise<Record<Role, User>> {
  const { payload } = req
  const users: Partial<Record<Role, User>> = {}
  for (const role of ROLES) {
    const { email, password, totpSecret } = accounts[role]
    const where = { email: { equals: email } }
    const data = { email, password, role, totpSecret, fullName: NAMES[role] }
    users[role] =
      (await payload.db.findOne<User>({ collection: 'users', where, req })) ??
      (await createConfirmedAccount(req, data))
  }
  return users as Record<Role, User>
}
