import { eq } from '@payloadcms/db-postgres/drizzle'
import type { CollectionBeforeDeleteHook, PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { users } from '../../../db-schema.ts'
import { isStaffRole, ROLE_LABELS } from '../../../domain/accounts/roles.ts'
import { isId } from '../../../http/endpoint.ts'
import { partsOf } from '../../../http/feature.ts'
import type { User } from '../../../payload-types.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { lockUser } from '../login/user-store.ts'
import { releaseEditLocks } from './edit-locks.ts'
import { requireAnotherAdmin } from './roles.ts'

/** The audit log cannot be erased, so it names staff but never a customer or their network address. */
async function auditDeletion(req: PayloadRequest, user: User): Promise<void> {
  const role = ROLE_LABELS[user.role].toLowerCase()
  if (isStaffRole(user.role)) {
    await recordAudit(req, 'user.delete', `Deleted the ${role} account of ${user.email}`)
  } else if (req.user?.id === user.id) {
    const nameless = Object.assign(Object.create(req), { user: null, headers: new Headers() })
    await recordAudit(nameless, 'user.delete', `Deleted one ${role} account at its owner's request`)
  } else if (req.user) {
    await recordAudit(req, 'user.delete', `Deleted one ${role} account`)
  }
}

/** A hook, so that no way of deleting a user leaves their stories behind. */
export const eraseAccount: CollectionBeforeDeleteHook = async ({ req, id }) => {
  if (!isId(id)) return
  const user = await lockUser(req, id)
  if (!user) return
  const kept = partsOf(req.payload, 'personalData')
  // Orders come first: whoever is changing one checks its reference to the account, and would
  // wait for the lock below while this waits for them.
  for (const data of kept) await data.lock?.(req, user)
  // Unlike the usual lock, this one also holds back a new review or message of theirs.
  await database(req).select({ id: users.id }).from(users).where(eq(users.id, id)).for('update')
  await requireAnotherAdmin(req, user)
  for (const data of kept) await data.checkErasable?.(req, user)
  for (const data of kept) await data.erase?.(req, user)
  if (isStaffRole(user.role)) await releaseEditLocks(req, id)
  await auditDeletion(req, user)
}
