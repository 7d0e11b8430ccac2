import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { fullName } from '../../../domain/accounts/account.ts'
import { ROLE_LABELS, ROLES } from '../../../domain/accounts/roles.ts'
import { emailAddress } from '../../../domain/values/email-address.ts'
import { inTransaction } from '../../../http/transaction.ts'
import type { User } from '../../../payload-types.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { insertUser } from './create-account.ts'
import { limitMailsTo, mailLink } from './mail-link.ts'

export const invitationSchema = z.object({
  email: emailAddress,
  fullName,
  role: z.enum(ROLES, 'Please choose a role'),
  artist: z.nullish(z.guid('Please choose an artist profile')),
  password: z.optional(z.never('Someone who is invited chooses their own password.')),
})

const TAKEN = 'An account with this email already exists. Open it and change its role instead.'

/** The account has no password until its owner follows the mailed link. */
export async function invite(
  outer: PayloadRequest,
  { email, fullName, role, artist }: z.infer<typeof invitationSchema>,
): Promise<User> {
  await limitMailsTo(outer, email)
  return inTransaction(outer, async (req) => {
    const user = await insertUser(req, { email, fullName, role, artist, confirmed: false }, TAKEN)
    await mailLink(req, { type: 'invite', userId: user.id, email })
    await recordAudit(req, 'user.invite', `Invited ${email} as ${ROLE_LABELS[role].toLowerCase()}`)
    return user
  })
}
