import type { PayloadRequest } from 'payload'
import type { Proof, Proofs } from '../../../domain/accounts/proof.ts'
import { isStaffRole } from '../../../domain/accounts/roles.ts'
import { currentUser } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import { recordSecurityEvent } from '../../../http/security-events.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { tryCode, wrongCode } from './mailed-codes.ts'
import { readHash } from './passwords.ts'
import { type LockedUser, lockUser } from './user-store.ts'
import { withPassword } from './with-password.ts'

export async function proofsOf(req: PayloadRequest): Promise<Proofs> {
  const { id, role } = currentUser(req)
  return { password: Boolean(await readHash(req, id)), code: !isStaffRole(role) }
}

/**
 * For what a login alone may not do. `work` runs in a transaction that holds the account. If it
 * refuses, a code is not spent and can be sent again with the mended request.
 */
export async function withProof<Result>(
  outer: PayloadRequest,
  { currentPassword = '', code }: Proof,
  work: (req: PayloadRequest, user: LockedUser) => Promise<Result>,
): Promise<Result> {
  const { id, email } = currentUser(outer)
  if (!code) return withPassword(outer, { email, currentPassword }, work)

  const verdict = await inTransaction(outer, async (req) => {
    const user = await lockUser(req, id)
    if (!user) throw new Refusal(401, 'You must be logged in')
    if (isStaffRole(user.role)) {
      throw new Refusal(403, 'Staff confirm this with their password, not with a mailed code.')
    }
    const judged = await tryCode(req, user.email, code)
    return judged.isRight ? { ...judged, result: await work(req, user) } : judged
  })
  if (verdict.isRight) return verdict.result
  recordSecurityEvent(outer, 'failed_login')
  // 401 would tell a client that is logged in that it no longer is.
  throw wrongCode(400, verdict.triesLeft)
}
