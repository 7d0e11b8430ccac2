import type { PayloadRequest } from 'payload'
import { Refusal } from '../../../http/refusal.ts'
import { isLoginByCode } from '../login/logins.ts'

/** A mailed code never leads to staff power: not by passing TOTP, and not by setting it up. */
export async function requirePasswordLogin(req: PayloadRequest): Promise<void> {
  if (!(await isLoginByCode(req))) return
  const message = 'A mailed code does not open staff pages. Please log in with your password.'
  throw new Refusal(403, message, { code: 'needs_password' })
}
