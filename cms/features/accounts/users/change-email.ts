import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import { ownName, standInName } from '../../../domain/accounts/mailed-code.ts'
import type { Proof } from '../../../domain/accounts/proof.ts'
import { currentUser } from '../../../http/endpoint.ts'
import { partsOf } from '../../../http/feature.ts'
import { Refusal } from '../../../http/refusal.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { mailSecurityNotice } from '../login/security-notice.ts'
import { withProof } from '../login/with-proof.ts'
import { changeUser } from './change-user.ts'
import { claimAddress } from './create-account.ts'
import { lockLink, readLink, voidLinks } from './links.ts'
import { limitMailsTo, mailLink } from './mail-link.ts'

const TAKEN = 'Another account already uses this email.'

/** Nothing changes until the new address is confirmed, so a typing error locks nobody out. */
export async function requestEmailChange(
  outer: PayloadRequest,
  { email, ...proof }: Proof & { email: string },
): Promise<void> {
  const current = currentUser(outer).email
  if (email === current) throw new Refusal(400, 'This is already your email.', { field: 'email' })
  await limitMailsTo(outer, email)
  await withProof(outer, proof, async (req, user) => {
    await claimAddress(req, email, TAKEN)
    await voidLinks(req, user.id, ['email_change'])
    await mailLink(req, { type: 'email_change', userId: user.id, email })
    await mailSecurityNotice(req, current, {
      kind: 'email-change',
      subject: 'Your email is being changed',
      text: `Your account will move to ${email} as soon as that address is confirmed.`,
    })
  })
}

export async function confirmEmailChange(outer: PayloadRequest, token: string): Promise<void> {
  await readLink(outer, token, ['email_change'])
  await inTransaction(outer, async (req) => {
    const { link, user } = await lockLink(req, token)
    await claimAddress(req, link.email, TAKEN)
    // A trigger rewrites these orders. Taken after the new address, they could deadlock with a payment.
    await database(req)
      .select({ id: orders.id })
      .from(orders)
      .where(eq(orders.user, user.id))
      .orderBy(orders.createdAt)
      .for('no key update')
    // Left as it was, the old address's stand-in would pass for a name.
    const fullName = ownName(user) ?? standInName(link.email)
    await changeUser(req, user, { email: link.email, fullName })
    // Links in the old inbox must not open the account any more.
    await voidLinks(req, user.id)
    for (const data of partsOf(req.payload, 'personalData')) {
      await data.followAddress?.(req, user.email, link.email)
    }
  })
}
