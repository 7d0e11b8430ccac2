import type { PayloadRequest } from 'payload'
import { Refusal } from '../../../http/refusal.ts'
import { recordSecurityEvent } from '../../../http/security-events.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { isLocked, judgeAttempt, LOCK_MINUTES, lockWarning, passwordCounter } from './attempts.ts'
import { matchesHash, readHash } from './passwords.ts'
import { findUser, type LockedUser, lockUser } from './user-store.ts'

type Claim = { email: string } & ({ password: string } | { currentPassword: string })

function lockedOut(): Refusal {
  const message = `Account temporarily locked due to multiple failed login attempts. Please try again in ${LOCK_MINUTES} minutes.`
  return new Refusal(423, message, { code: 'locked' })
}

/** 401 would tell a client that is logged in that it no longer is. */
function wrongPassword(claim: Claim, warning?: string): Refusal {
  return 'password' in claim
    ? new Refusal(401, 'Invalid email or password. Please try again.', { warning })
    : new Refusal(400, 'That is not your current password.', { field: 'currentPassword', warning })
}

/**
 * The one place where a password is checked. `work` runs in a transaction that holds the account,
 * and only if the password is still the right one by then.
 */
export async function withPassword<Result>(
  outer: PayloadRequest,
  claim: Claim,
  work: (req: PayloadRequest, user: LockedUser) => Promise<Result>,
): Promise<Result> {
  const counter = passwordCounter(claim.email)
  if (await isLocked(outer, counter)) throw lockedOut()

  // Hashing is slow, so it happens before a connection and a lock are taken.
  const found = await findUser(outer, 'email', claim.email)
  const hash = found ? await readHash(outer, found.id) : undefined
  const matches = await matchesHash(
    'password' in claim ? claim.password : claim.currentPassword,
    hash,
  )

  const verdict = await inTransaction(outer, async (req) => {
    const user = found && (await lockUser(req, found.id))
    const judged = await judgeAttempt(
      req,
      counter,
      async () => matches && user?.email === claim.email && (await readHash(req, user.id)) === hash,
    )
    if (judged.outcome !== 'right') return judged
    return { ...judged, result: await work(req, user as LockedUser) }
  })
  if (verdict.outcome === 'right') return verdict.result

  recordSecurityEvent(outer, 'failed_login', found?.id)
  if (verdict.outcome === 'wrong') throw wrongPassword(claim, lockWarning(verdict.attemptsLeft))
  if (verdict.justNow) recordSecurityEvent(outer, 'account_locked', found?.id)
  throw lockedOut()
}
