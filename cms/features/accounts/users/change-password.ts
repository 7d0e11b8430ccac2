import type { PayloadRequest } from 'payload'
import { readableAddress } from '../../../domain/values/readable-address.ts'
import { currentLogin, endLogins } from '../login/logins.ts'
import { hashPassword, storeHash } from '../login/passwords.ts'
import { mailSecurityNotice } from '../login/security-notice.ts'
import type { LockedUser } from '../login/user-store.ts'
import { withPassword } from '../login/with-password.ts'
import { pendingEmail, voidLinks } from './links.ts'

/** What to add to the news of a new password, with a space before it. */
export function cancelledEmailNote(email: string | undefined): string {
  if (!email) return ''
  return ` For your safety, that cancelled the change of your email to ${readableAddress(email)}. If you still want it, please ask for it again under Email in your account.`
}

/**
 * Whatever the old password had opened is closed, including a change of e-mail, which an intruder
 * may have begun. Gives the address of that change, so that the owner can be told.
 */
export async function replacePassword(
  req: PayloadRequest,
  user: LockedUser,
  hash: string,
  keptLogin?: string,
): Promise<string | undefined> {
  const cancelledEmail = await pendingEmail(req, user.id)
  await storeHash(req, user.id, hash)
  await endLogins(req, user.id, keptLogin)
  await voidLinks(req, user.id)
  if (!user.confirmed) return cancelledEmail
  await mailSecurityNotice(req, user.email, {
    kind: 'password-changed',
    subject: 'Your password was changed',
    text: `The password of your account was changed, and every other device was logged out.${cancelledEmailNote(cancelledEmail)}`,
  })
  return cancelledEmail
}

export async function changePassword(
  outer: PayloadRequest,
  { currentPassword, password }: { currentPassword: string; password: string },
): Promise<string | undefined> {
  const login = currentLogin(outer)
  const hash = await hashPassword(password)
  return withPassword(outer, { email: login.user.email, currentPassword }, (req, user) =>
    replacePassword(req, user, hash, login.id),
  )
}
