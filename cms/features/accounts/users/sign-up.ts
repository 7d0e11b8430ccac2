import { and, desc, eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { database } from '../../../adapters/database.ts'
import { signUpSchema } from '../../../domain/accounts/account.ts'
import { safeNextPath } from '../../../domain/accounts/next-path.ts'
import { type Draft, draftSchema } from '../../../domain/orders/draft.ts'
import { inTransaction } from '../../../http/transaction.ts'
import type { User } from '../../../payload-types.ts'
import { saveDraft } from '../drafts/save-draft.ts'
import { identifyDevice } from '../login/devices.ts'
import { hashPassword, readHash, storeHash } from '../login/passwords.ts'
import { findUser } from '../login/user-store.ts'
import { insertUser } from './create-account.ts'
import { accountLinks } from './links.ts'
import { limitMailsTo, mailLink } from './mail-link.ts'

export const signUpBody = z.extend(signUpSchema, {
  next: z.optional(z.unknown()),
  draft: z.nullish(draftSchema),
})

/** Always makes a customer, whatever else the request holds. */
export async function signUp(
  outer: PayloadRequest,
  body: z.infer<typeof signUpBody>,
): Promise<User> {
  const { email, fullName } = body
  const device = identifyDevice(outer)
  const hash = await hashPassword(body.password)
  return inTransaction(outer, async (req) => {
    const user = await insertUser(req, { email, fullName, role: 'customer', confirmed: false })
    await storeHash(req, user.id, hash)
    if (body.draft) await saveDraft(req, user.id, body.draft)
    const next = safeNextPath(body.next)
    await mailLink(req, { type: 'signup', userId: user.id, email, device, next })
    return user
  })
}

/** Earlier links stay good, since mails can arrive late and out of order. */
export async function resendConfirmation(
  outer: PayloadRequest,
  email: string,
  draft?: Draft | null,
): Promise<void> {
  await limitMailsTo(outer, email)
  await inTransaction(outer, async (req) => {
    const user = await findUser(req, 'email', email)
    if (!user || user.confirmed) return
    const [last] = await database(req)
      .select({ next: accountLinks.next, device: accountLinks.device })
      .from(accountLinks)
      .where(and(eq(accountLinks.userId, user.id), eq(accountLinks.type, 'signup')))
      .orderBy(desc(accountLinks.expiresAt))
      .limit(1)
    const type = (await readHash(req, user.id)) ? 'signup' : 'invite'
    await mailLink(req, { ...last, type, userId: user.id, email, draft })
  })
}
