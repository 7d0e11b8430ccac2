import type { PayloadRequest } from 'payload'
import type { LoginResponse } from '../../../domain/accounts/account.ts'
import { type CodeLogin, standInName } from '../../../domain/accounts/mailed-code.ts'
import { recordSecurityEvent } from '../../../http/security-events.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { queueMail } from '../../platform/mail/queue-mail.ts'
import { dropAllDrafts } from '../drafts/draft-store.ts'
import { forgetFailures, passwordCounter } from '../login/attempts.ts'
import { identifyDevice, mailNewDevice, rememberDevice } from '../login/devices.ts'
import { endLogins, handOver, startLogin } from '../login/logins.ts'
import { tryCode, wrongCode } from '../login/mailed-codes.ts'
import { forgetHash, readHash } from '../login/passwords.ts'
import { lockAddress, type LockedUser } from '../login/user-store.ts'
import { changeUser } from './change-user.ts'
import { insertUser } from './create-account.ts'
import { voidLinks } from './links.ts'

const PASSWORD_REMOVED = 'An unconfirmed password was removed'

/**
 * Anyone can sign up with another's address, so nothing that a sign-up left is trusted once the
 * owner arrives. An invitation came from the shop: its name and its link stay.
 */
async function takeOver(req: PayloadRequest, user: LockedUser, name: string): Promise<LockedUser> {
  const wasSignedUp = Boolean(await readHash(req, user.id))
  await forgetHash(req, user.id)
  await forgetFailures(req, passwordCounter(user.email))
  await endLogins(req, user.id)
  await voidLinks(req, user.id, ['signup', 'recovery', 'email_change'])
  await dropAllDrafts(req, user.id)
  if (!wasSignedUp) return changeUser(req, user, { confirmed: true })

  await queueMail(req, user.email, {
    kind: 'password-removed',
    subject: PASSWORD_REMOVED,
    heading: PASSWORD_REMOVED,
    paragraphs: [
      'You have logged in with a code. Earlier, someone began a sign-up with your address and did not confirm it. We cannot tell whether that was you, so its password no longer works.',
      'You can always log in with a code. If you would like a password too, set one in your account.',
    ],
    action: { label: 'Open my account', path: '/account' },
  })
  return changeUser(req, user, { confirmed: true, fullName: name })
}

/** Makes a customer's account if the address has none. A lock on its password does not hold it up. */
export async function logInByCode(
  outer: PayloadRequest,
  { email, code, fullName: givenName }: CodeLogin,
): Promise<LoginResponse> {
  const device = identifyDevice(outer)
  const fullName = givenName || standInName(email)

  async function accountFor(req: PayloadRequest, found: LockedUser | null): Promise<LockedUser> {
    if (found) return found.confirmed ? found : takeOver(req, found, fullName)
    await insertUser(req, { email, fullName, role: 'customer', confirmed: true })
    return (await lockAddress(req, email)) as LockedUser
  }

  const verdict = await inTransaction(outer, async (req) => {
    const found = await lockAddress(req, email)
    const judged = await tryCode(req, email, code)
    if (!judged.isRight) return { ...judged, userId: found?.id }
    const user = await accountFor(req, found)
    if (await rememberDevice(req, user.id, device)) await mailNewDevice(req, user, { byCode: true })
    return { ...judged, login: await startLogin(req, user, { byCode: true }) }
  })
  if (verdict.isRight) return handOver(outer, verdict.login)
  recordSecurityEvent(outer, 'failed_login', verdict.userId)
  throw wrongCode(401, verdict.triesLeft)
}
