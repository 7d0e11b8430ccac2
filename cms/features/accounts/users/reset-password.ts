import type { PayloadRequest } from 'payload'
import type { LoginResponse } from '../../../domain/accounts/account.ts'
import { recordSecurityEvent } from '../../../http/security-events.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { saveDraft } from '../drafts/save-draft.ts'
import { forgetFailures, passwordCounter } from '../login/attempts.ts'
import { identifyDevice, rememberDevice } from '../login/devices.ts'
import { handOver, startLogin } from '../login/logins.ts'
import { hashPassword } from '../login/passwords.ts'
import { findUser } from '../login/user-store.ts'
import { replacePassword } from './change-password.ts'
import { changeUser } from './change-user.ts'
import { lockLink, type NewLink, readLink } from './links.ts'
import { limitMailsTo, mailLink } from './mail-link.ts'

export async function mailResetLink(
  outer: PayloadRequest,
  email: string,
  wayBack: Pick<NewLink, 'next' | 'draft'>,
): Promise<void> {
  await limitMailsTo(outer, email)
  await inTransaction(outer, async (req) => {
    const user = await findUser(req, 'email', email)
    if (user) await mailLink(req, { type: 'recovery', userId: user.id, email, ...wayBack })
  })
}

/** Also accepts an invitation. It confirms the address and lifts a lock, but leaves TOTP alone. */
export async function resetPassword(
  outer: PayloadRequest,
  { token, password }: { token: string; password: string },
): Promise<LoginResponse> {
  const { type } = await readLink(outer, token, ['recovery', 'invite'])
  const device = identifyDevice(outer)
  const hash = await hashPassword(password)
  const login = await inTransaction(outer, async (req) => {
    const { link, user } = await lockLink(req, token)
    if (link.draft) await saveDraft(req, user.id, link.draft)
    await replacePassword(req, user, hash)
    await forgetFailures(req, passwordCounter(user.email))
    await rememberDevice(req, user.id, device)
    return startLogin(req, await changeUser(req, user, { confirmed: true }))
  })
  if (type === 'recovery') recordSecurityEvent(outer, 'password_reset', login.user.id)
  return handOver(outer, login)
}
