import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { unseal } from '../../../adapters/secrets.ts'
import { stepOfCode } from '../../../adapters/totp.ts'
import { Refusal } from '../../../http/refusal.ts'
import { recordSecurityEvent } from '../../../http/security-events.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { codeCounter, judgeAttempt, LOCK_MINUTES, lockWarning } from '../login/attempts.ts'
import { changeLogin, currentLogin } from '../login/logins.ts'
import { mailSecurityNotice } from '../login/security-notice.ts'
import { logins } from '../login/tables.ts'
import { type LockedUser, lockUser } from '../login/user-store.ts'
import { changeAuthenticator, readAuthenticator } from './authenticators.ts'
import { completeEnrolment } from './enrol.ts'
import { issueRecoveryCodes, spendRecoveryCode } from './recovery-codes.ts'
import { requirePasswordLogin } from './require-password-login.ts'

/** Marks the login as passed if `isRight`. Codes have a counter that no password reset clears. */
async function passIf(
  outer: PayloadRequest,
  isRight: (req: PayloadRequest, user: LockedUser) => Promise<boolean>,
): Promise<void> {
  const { id, user } = currentLogin(outer)
  await requirePasswordLogin(outer)
  const verdict = await inTransaction(outer, async (req) => {
    const locked = await lockUser(req, user.id)
    // The login may have been ended while this request waited for the lock.
    if (!locked || !(await database(req).$count(logins, eq(logins.id, id)))) {
      throw new Refusal(401, 'You must be logged in')
    }
    const judged = await judgeAttempt(req, codeCounter(user.id), () => isRight(req, locked))
    if (judged.outcome === 'right') {
      await changeLogin(req, id, { mfaPassedAt: new Date() })
    } else if (judged.outcome === 'locked' && judged.justNow) {
      await mailSecurityNotice(req, user.email, {
        kind: 'codes-locked',
        subject: 'Too many wrong codes for your account',
        text: 'Someone who is logged in to your account gave several wrong codes in a row.',
      })
    }
    return judged
  })
  if (verdict.outcome === 'right') return

  if (verdict.outcome === 'wrong' || verdict.justNow) recordSecurityEvent(outer, 'failed_code')
  if (verdict.outcome === 'wrong') {
    const details = { field: 'code', warning: lockWarning(verdict.attemptsLeft) }
    throw new Refusal(400, 'Invalid code. Please try again.', details)
  }
  if (verdict.justNow) recordSecurityEvent(outer, 'account_locked')
  const message = `Too many wrong codes. Please try again in ${LOCK_MINUTES} minutes.`
  throw new Refusal(429, message, { code: 'locked' })
}

async function spendCode(req: PayloadRequest, userId: string, code: string): Promise<boolean> {
  const authenticator = await readAuthenticator(req, userId)
  if (!authenticator) return false
  const secret = unseal(authenticator.sealedSecret)
  if (!secret) {
    const message =
      "The shop's secret key has changed. Use a recovery code, then set up your authenticator again."
    throw new Refusal(409, message)
  }
  const step = await stepOfCode(secret, code)
  if (!step || step <= authenticator.lastStep) return false
  await changeAuthenticator(req, userId, { lastStep: step })
  return true
}

/** Gives recovery codes if this code completed an enrolment. */
export async function passWithCode(
  outer: PayloadRequest,
  code: string,
): Promise<string[] | undefined> {
  let recoveryCodes: string[] | undefined
  await passIf(outer, async (req, user) => {
    if (!(await completeEnrolment(req, user, code))) return spendCode(req, user.id, code)
    recoveryCodes = await issueRecoveryCodes(req, user.id)
    return true
  })
  return recoveryCodes
}

export function passWithRecoveryCode(outer: PayloadRequest, code: string): Promise<void> {
  return passIf(outer, async (req, user) => {
    if (!(await spendRecoveryCode(req, user, code))) return false
    await mailSecurityNotice(req, user.email, {
      kind: 'recovery-code-used',
      subject: 'A recovery code was used',
      text: 'Someone logged in to your account with a recovery code instead of the authenticator app.',
    })
    return true
  })
}
