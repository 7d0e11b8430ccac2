import { sql } from '@payloadcms/db-postgres'
import { and, eq, gt, inArray } from '@payloadcms/db-postgres/drizzle'
import { randomInt } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { keyedHash } from '../../../adapters/secrets.ts'
import { CODE_DIGITS, CODE_MINUTES, CODE_TRIES } from '../../../domain/accounts/mailed-code.ts'
import { Refusal } from '../../../http/refusal.ts'
import { lockName } from '../../../http/transaction.ts'
import { mailedCodes } from './tables.ts'

const hashOf = (email: string, code: string): string => keyedHash(`${email} ${code}`)

/** Earlier codes stay good, since mails arrive late and anyone can ask for one to any address. */
export async function issueCode(
  req: PayloadRequest,
  email: string,
): Promise<{ code: string; expiresAt: Date }> {
  const code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0')
  const expiresAt = new Date(Date.now() + CODE_MINUTES * 60_000)
  await database(req)
    .insert(mailedCodes)
    .values({
      address: keyedHash(email),
      hash: hashOf(email, code),
      triesLeft: CODE_TRIES,
      expiresAt,
    })
  return { code, expiresAt }
}

/** Take it after the account's lock. */
async function lockCodes(req: PayloadRequest, email: string): Promise<string> {
  const address = keyedHash(email)
  await lockName(req, `mailed-codes:${address}`)
  return address
}

export async function voidCodes(req: PayloadRequest, email: string): Promise<void> {
  const address = await lockCodes(req, email)
  await database(req).delete(mailedCodes).where(eq(mailedCodes.address, address))
}

export type CodeVerdict = { isRight: true } | { isRight: false; triesLeft: number }

/**
 * Tries are serialised here, and a wrong one counts against every code that it was compared with.
 * A right one ends them all. Commit before refusing the caller.
 */
export async function tryCode(
  req: PayloadRequest,
  email: string,
  code: string,
): Promise<CodeVerdict> {
  const address = await lockCodes(req, email)
  const { id, triesLeft, expiresAt } = mailedCodes
  const live = await database(req)
    .select()
    .from(mailedCodes)
    .where(and(eq(mailedCodes.address, address), gt(triesLeft, 0), gt(expiresAt, new Date())))
  const given = hashOf(email, code)
  if (live.some(({ hash }) => hash === given)) {
    await voidCodes(req, email)
    return { isRight: true }
  }
  await database(req)
    .update(mailedCodes)
    .set({ triesLeft: sql`${triesLeft} - 1` })
    .where(
      inArray(
        id,
        live.map((each) => each.id),
      ),
    )
  return { isRight: false, triesLeft: Math.max(0, ...live.map((each) => each.triesLeft - 1)) }
}

export function wrongCode(status: number, triesLeft: number): Refusal {
  if (triesLeft === 0) {
    const message = `That code does not work. A code lasts ${CODE_MINUTES} minutes, works once and allows ${CODE_TRIES} tries. Please ask for a new one.`
    return new Refusal(status, message, { field: 'code', code: 'code_spent' })
  }
  const left = triesLeft === 1 ? '1 try' : `${triesLeft} tries`
  const message = `That is not the code in our mail. You have ${left} left.`
  return new Refusal(status, message, { field: 'code', code: 'wrong_code' })
}
