import type { PayloadRequest } from 'payload'
import { currentLogin, endLogins } from '../login/logins.ts'
import { hashPassword, storeHash } from '../login/passwords.ts'
import { mailSecurityNotice } from '../login/security-notice.ts'
import type { LockedUser } from '../login/user-store.ts'
import { withPassword } from '../login/with-password.ts'
import { voidLinks } from './links.ts'

/** Whatever the old password had opened is closed. */
export async function replacePassword(
  req: PayloadRequest,
  user: LockedUser,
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
