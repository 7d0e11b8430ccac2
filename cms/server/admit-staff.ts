import type { Payload } from 'payload'
import { type Rule, staff } from '../access/rules.ts'
import { loginPath } from '../domain/accounts/next-path.ts'
import { refuseForeignOrigin } from '../http/foreign-origin.ts'
import { requireCheckedLogin } from '../http/login-check.ts'
import { recordSecurityEvent } from '../http/security-events.ts'

/** The check for pages outside Payload's rules: whether this is staff who have passed TOTP. */
export async function admitsStaff(
  payload: Payload,
  method: string,
  headers: Headers,
  rule: Rule = staff,
): Promise<boolean> {
  refuseForeignOrigin(payload, method, headers)
  const { user } = await payload.auth({ headers })
  requireCheckedLogin(headers)
  if (rule({ req: { user } })) return true
  if (user) recordSecurityEvent({ payload, headers, user }, 'access_refused')
  return false
}

export function toLoginAndBack(path: string): Record<string, string> {
  return { location: loginPath(path), 'cache-control': 'no-store' }
}
