import { and, eq, inArray, isNull, or, sql } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { mails } from '../../../db-schema.ts'
import { exportedTime, inOrdersOf, type PersonalData } from '../../../http/personal-data.ts'
import type { User } from '../../../payload-types.ts'

export const mailData: PersonalData = {
  collect: async (req, user) => ({
    mails: await database(req)
      .select({
        subject: mails.subject,
        status: mails.status,
        created_at: exportedTime(mails.createdAt),
      })
      .from(mails)
      .where(eq(mails.to, user.email))
      .orderBy(mails.createdAt),
  }),

  async erase(req, user) {
    // An alert about one of their orders that has not reached the admins yet is still sent.
    await database(req)
      .delete(mails)
      .where(
        or(
          eq(mails.to, user.email),
          user.confirmed ? eq(mails.replyTo, user.email) : undefined,
          and(inOrdersOf(user, mails.order), or(eq(mails.status, 'failed'), isNull(mails.letter))),
        ),
      )
  },

  async followAddress(req, from, to) {
    // A warning that is on its way to the old address must still get there.
    const isOver = inArray(mails.status, ['sent', 'failed', 'digest', 'withheld'])
    const followsUp = sql`${mails.letter} ->> 'followUp' is not null`
    await database(req)
      .update(mails)
      .set({ to })
      .where(and(eq(mails.to, from), or(isOver, followsUp)))
    await database(req).update(mails).set({ replyTo: to }).where(eq(mails.replyTo, from))
  },
}

/** For mails about a person's orders that quote them to someone else, sent or not. */
export async function eraseOrderMails(
  req: PayloadRequest,
  user: User,
  kinds: string[],
): Promise<void> {
  await database(req)
    .delete(mails)
    .where(and(inOrdersOf(user, mails.order), inArray(mails.kind, kinds)))
}

/** For people without an account. A mail that is still on its way is left to arrive. */
export async function eraseMailsTo(
  req: PayloadRequest,
  addresses: string[],
  kinds: string[],
): Promise<void> {
  const isOver = inArray(mails.status, ['sent', 'failed'])
  await database(req)
    .delete(mails)
    .where(and(inArray(mails.to, addresses), inArray(mails.kind, kinds), isOver))
}
