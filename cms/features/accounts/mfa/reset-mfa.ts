import type { PayloadRequest } from 'payload'
import { Refusal } from '../../../http/refusal.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { queueMail } from '../../platform/mail/queue-mail.ts'
import { codeCounter, forgetFailures } from '../login/attempts.ts'
import { endLogins } from '../login/logins.ts'
import { lockUser } from '../login/user-store.ts'
import { readAuthenticator, removeAuthenticator } from './authenticators.ts'

/** For a lost phone: ends the person's logins, and their next one sets up a new authenticator. */
export function resetMfa(outer: PayloadRequest, userId: string): Promise<void> {
  return inTransaction(outer, async (req) => {
    const user = await lockUser(req, userId)
    if (!user) throw new Refusal(404, 'Account not found')
    if (!(await readAuthenticator(req, userId))) {
      throw new Refusal(409, `${user.email} has no authenticator to reset.`)
    }
    await removeAuthenticator(req, userId)
    await forgetFailures(req, codeCounter(userId))
    await endLogins(req, userId)
    await recordAudit(req, 'user.reset-mfa', `Reset the two-step login of ${user.email}`)
    await queueMail(req, user.email, {
      kind: 'mfa-reset',
      subject: 'Your two-step login was reset',
      heading: 'Set up your authenticator again',
      paragraphs: [
        'Your authenticator app and recovery codes no longer work. Please log in now and set up a new one: until you do, your password alone protects the account.',
      ],
      action: { label: 'Log in', path: '/auth?next=/cms' },
    })
  })
}
