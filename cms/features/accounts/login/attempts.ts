import { and, eq, gt } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { fingerprint } from '../../../adapters/secrets.ts'
import { lockName } from '../../../http/transaction.ts'
import { failedAttempts } from './tables.ts'

const MAX_FAILURES = 5
export const LOCK_MINUTES = 15

/** Slows someone who tries one guess on many accounts, without counting an office's logins. */
export const FAILED_LOGINS = { name: 'failed-login', max: 60, minutes: 5 }

/** Counted by address, so that one without an account is treated like any other. */
export const passwordCounter = (email: string): string => `password:${fingerprint(email)}`
export const codeCounter = (userId: string): string => `code:${userId}`

export type Verdict =
  | { outcome: 'right' }
  | { outcome: 'wrong'; attemptsLeft: number }
  | { outcome: 'locked'; justNow: boolean }

async function countFailures(req: PayloadRequest, key: string): Promise<number> {
  const [row] = await database(req)
    .select()
    .from(failedAttempts)
    .where(and(eq(failedAttempts.key, key), gt(failedAttempts.expiresAt, new Date())))
  return row?.failures ?? 0
}

export async function isLocked(req: PayloadRequest, key: string): Promise<boolean> {
  return (await countFailures(req, key)) >= MAX_FAILURES
}

export async function forgetFailures(req: PayloadRequest, key: string): Promise<void> {
  await database(req).delete(failedAttempts).where(eq(failedAttempts.key, key))
}

/**
 * Attempts are serialised here, so however many arrive together, only five wrong ones learn that they
 * were wrong, and a right one after those is refused too. Commit before refusing the caller.
 */
export async function judgeAttempt(
  req: PayloadRequest,
  key: string,
  isRight: () => Promise<boolean>,
): Promise<Verdict> {
  await lockName(req, key)
  const earlier = await countFailures(req, key)
  if (earlier >= MAX_FAILURES) return { outcome: 'locked', justNow: false }
  if (await isRight()) {
    if (earlier > 0) await forgetFailures(req, key)
    return { outcome: 'right' }
  }
  const set = { failures: earlier + 1, expiresAt: new Date(Date.now() + LOCK_MINUTES * 60_000) }
  await database(req)
    .insert(failedAttempts)
    .values({ key, ...set })
    .onConflictDoUpdate({ target: failedAttempts.key, set })
  const attemptsLeft = MAX_FAILURES - set.failures
  return attemptsLeft ? { outcome: 'wrong', attemptsLeft } : { outcome: 'locked', justNow: true }
}

/** Given for the last two attempts. */
export function lockWarning(attemptsLeft: number): string | undefined {
  if (attemptsLeft > 2) return undefined
  const attempts = attemptsLeft === 1 ? '1 attempt' : `${attemptsLeft} attempts`
  return `${attempts} remaining before your account is locked for ${LOCK_MINUTES} minutes.`
}
