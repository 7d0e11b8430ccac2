import { randomInt } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { fingerprint } from '../../../adapters/secrets.ts'
import type { LockedUser } from '../login/user-store.ts'
import { changeAuthenticator, readAuthenticator } from './authenticators.ts'

const COUNT = 10
/** Nothing that is mistaken for another when copied from paper. */
const SYMBOLS = '23456789ABCDEFGHJKMNPQRSTUVWXYZ'

function newCode(): string {
  return Array.from({ length: 16 }, () => SYMBOLS[randomInt(SYMBOLS.length)]).join('')
}

/** Replaces the earlier ones. This is the only time that they can be read. */
export async function issueRecoveryCodes(req: PayloadRequest, userId: string): Promise<string[]> {
  const codes = Array.from({ length: COUNT }, newCode)
  await changeAuthenticator(req, userId, { recoveryCodes: codes.map(fingerprint) })
  return codes.map((code) => code.replace(/.{4}(?!$)/g, '$&-'))
}

/** False if it is not one of their unused codes. */
export async function spendRecoveryCode(
  req: PayloadRequest,
  { id: userId }: LockedUser,
  code: string,
): Promise<boolean> {
  const unused = (await readAuthenticator(req, userId))?.recoveryCodes ?? []
  const recoveryCodes = unused.filter((each) => each !== fingerprint(code))
  if (recoveryCodes.length === unused.length) return false
  await changeAuthenticator(req, userId, { recoveryCodes })
  return true
}
