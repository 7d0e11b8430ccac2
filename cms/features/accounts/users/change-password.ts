import type { PayloadRequest } from 'payload'
import type { Proof } from '../../../domain/accounts/proof.ts'
import { readableAddress } from '../../../domain/values/readable-address.ts'
import { currentLogin, endLogins } from '../login/logins.ts'
import { voidCodes } from '../login/mailed-codes.ts'
import { hashPassword, readHash, storeHash } from '../login/passwords.ts'
import { mailSecurityNotice } from '../login/security-notice.ts'
import type { LockedUser } from '../login/user-store.ts'
import { withProof } from '../login/with-proof.ts'
import { pendingEmail, voidLinks } from './links.ts'

/** What to add to the news of a new password, with a space before it. */
export function cancelledEmailNote(email: string | undefined): string {
  if (!email) return ''
  return ` For your safety, that cancelled the change of your email to ${readableAddress(email)}. If you still want it, please ask for it again under Email in your account.`
}

interface Replacement {
  /** The change of address that it cancelled, so that the owner can be told. */
  cancelledEmail?: string
  /** The account had no password before. */
  isFirst: boolean
}

/**
 * Whatever the old password had opened is closed, including a change of e-mail, which an intruder
 * may have begun.
 */
export async function replacePassword(
  req: PayloadRequest,
  user: LockedUser,
  hash: string,
  keptLogin?: string,
): Promise<Replacement> {
  const isFirst = !(await readHash(req, user.id))
  const cancelledEmail = await pendingEmail(req, user.id)
  await storeHash(req, user.id, hash)
  await endLogins(req, user.id, keptLogin)
  await voidLinks(req, user.id)
  await voidCodes(req, user.email)
  if (!user.confirmed) return { cancelledEmail, isFirst }
  const done = isFirst ? 'set' : 'changed'
  await mailSecurityNotice(req, user.email, {
    kind: 'password-changed',
    subject: `Your password was ${done}`,
    text: `The password of your account was ${done}, and every other device was logged out.${cancelledEmailNote(cancelledEmail)}`,
  })
  return { cancelledEmail, isFirst }
}

export async function changePassword(
  outer: PayloadRequest,
  { password, ...proof }: Proof & { password: string },
): Promise<Replacement> {
  const login = currentLogin(outer)
  const hash = await hashPassword(password)
  return withProof(outer, proof, (req, user) => replacePassword(req, user, hash, login.id))
}
