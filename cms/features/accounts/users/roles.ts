import type { CollectionAfterChangeHook, PayloadRequest } from 'payload'
import { isStaffRole, ROLE_LABELS } from '../../../domain/accounts/roles.ts'
import { Refusal } from '../../../http/refusal.ts'
import { recordSecurityEvent } from '../../../http/security-events.ts'
import { lockName } from '../../../http/transaction.ts'
import type { User } from '../../../payload-types.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { endLogins } from '../login/logins.ts'
import { removeAuthenticator } from '../mfa/authenticators.ts'
import { releaseEditLocks } from './edit-locks.ts'

/** Under one lock, or two admins could remove each other. An open invitation does not count. */
export async function requireAnotherAdmin(req: PayloadRequest, leaving: User): Promise<void> {
  if (leaving.role !== 'admin') return
  await lockName(req, 'admins')
  const { totalDocs } = await req.payload.count({
    collection: 'users',
    where: {
      role: { equals: 'admin' },
      confirmed: { equals: true },
      id: { not_equals: leaving.id },
    },
    req,
  })
  if (totalDocs === 0) {
    throw new Refusal(409, 'The shop needs at least one admin. Make someone else an admin first.')
  }
}

export const afterRoleChange: CollectionAfterChangeHook<User> = async (change) => {
  const { doc, previousDoc: before, operation, req } = change
  // `doc` holds only what the request selected.
  const role = change.data.role ?? before.role
  if (operation !== 'update' || role === before.role) return doc
  await requireAnotherAdmin(req, before)
  if (isStaffRole(before.role) && !isStaffRole(role)) {
    await removeAuthenticator(req, before.id)
    await endLogins(req, before.id)
    await releaseEditLocks(req, before.id)
  }
  const move = `from ${ROLE_LABELS[before.role]} to ${ROLE_LABELS[role]}`
  await recordAudit(req, 'user.role', `Changed the role of ${before.email} ${move}`)
  recordSecurityEvent(req, 'role_changed', before.id)
  return doc
}
