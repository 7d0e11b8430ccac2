import type { PayloadRequest } from 'payload'
import type { User } from '../../../payload-types.ts'
import { currentLogin, endLogins } from '../login/logins.ts'
import { hashPassword, storeHash } from '../login/passwords.ts'
import { mailSecurityNotice } from '../login/security-notice.ts'
import { withPassword } from '../login/with-password.ts'
import { voidLinks } from './links.ts'

/** Call it while the user is locked. Whatever the old password had opened is closed. */
export async function replacePassword(
  req: PayloadRequest,
  user: User,
  hash: string,
  keptLogin?: string,
): Promise<void> {
  await storeHash(req, user.id, hash)
  await endLogins(req, user.id, keptLogin)
  await voidLinks(req, user.id)
  if (!user.confirmed) return
  await mailSecurityNotice(req, user.email, {
    kind: 'password-changed',
    subject: 'Your password was changed',
    text: 'The password of your account was changed, and every other device was logged out.',
  })
}

export async function changePassword(
  outer: PayloadRequest,
  { currentPassword, password }: { currentPassword: string; password: string },
): Promise<void> {
  const login = currentLogin(outer)
  const hash = await hashPassword(password)
  await withPassword(outer, { email: login.user.email, currentPassword }, (req, user) =>
    replacePassword(req, user, hash, login.id),
  )
}
