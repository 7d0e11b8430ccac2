import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { seal, unseal } from '../../../adapters/secrets.ts'
import { newTotpSecret, stepOfCode, totpUri } from '../../../adapters/totp.ts'
import { Refusal } from '../../../http/refusal.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { readBrand } from '../../platform/brand/read-brand.ts'
import { changeLogin, currentLogin, forgetAuthenticatorProofs } from '../login/logins.ts'
import { mailSecurityNotice } from '../login/security-notice.ts'
import { logins } from '../login/tables.ts'
import { type LockedUser, lockUser } from '../login/user-store.ts'
import { readAuthenticator, saveAuthenticator } from './authenticators.ts'
import { requirePasswordLogin } from './require-password-login.ts'

/** Once there is an authenticator, only a login that has passed it may replace it. */
async function mayEnrol(req: PayloadRequest): Promise<boolean> {
  const { user } = currentLogin(req)
  return user.mfaPassed || !(await readAuthenticator(req, user.id))
}

async function pendingSecret(req: PayloadRequest): Promise<string | null> {
  const [row] = await database(req)
    .select()
    .from(logins)
    .where(eq(logins.id, currentLogin(req).id))
  return row?.pendingSecret ? unseal(row.pendingSecret) : null
}

/** Asking again gives this login the same secret, so a reload does not void a scanned code. */
export function proposeSecret(outer: PayloadRequest): Promise<{ secret: string; uri: string }> {
  const { id, user } = currentLogin(outer)
  return inTransaction(outer, async (req) => {
    await requirePasswordLogin(req)
    await lockUser(req, user.id)
    if (!(await mayEnrol(req))) {
      throw new Refusal(403, 'This account already has an authenticator. Enter its code first.')
    }
    const secret = (await pendingSecret(req)) ?? newTotpSecret()
    await changeLogin(req, id, { pendingSecret: seal(secret) })
    return { secret, uri: totpUri((await readBrand(req)).name, user.email, secret) }
  })
}

/** False unless the code is of the secret that this login was shown. */
export async function completeEnrolment(
  req: PayloadRequest,
  user: LockedUser,
  code: string,
): Promise<boolean> {
  const { id } = currentLogin(req)
  const secret = (await mayEnrol(req)) && (await pendingSecret(req))
  const step = secret && (await stepOfCode(secret, code))
  if (!secret || !step) return false

  await saveAuthenticator(req, user.id, secret, step)
  await forgetAuthenticatorProofs(req, user, id)
  await mailSecurityNotice(req, user.email, {
    kind: 'mfa-enrolled',
    subject: 'An authenticator was set up for your account',
    text: 'From now on, logging in as staff needs a code from that authenticator app.',
    advice:
      'If it was not, ask an admin at once to reset your two-step login, and change your password.',
  })
  return true
}
