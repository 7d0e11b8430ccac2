import { and, eq, inArray } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import { queueJob } from '../../../adapters/job-queue.ts'
import { mails, users } from '../../../db-schema.ts'
import type { Role } from '../../../domain/accounts/roles.ts'
import { cleanInput } from '../../../http/clean-input.ts'
import { inTransaction } from '../../../http/transaction.ts'
import type { MailContent } from './mail-content.ts'

export interface NewMail extends MailContent {
  /** What sort of mail this is, such as `receipt`. */
  kind: string
  subject: string
  replyTo?: string
  /** The id of the order that it is about. */
  order?: string
}

/** Joins the caller's transaction: the mail is sent exactly if the change is saved. Gives its id. */
export function queueMail(outer: PayloadRequest, to: string, mail: NewMail): Promise<string> {
  const { kind, subject, replyTo, order, ...content } = cleanInput(mail)
  return inTransaction(outer, async (req) => {
    const { id } = await onlyRow(
      database(req)
        .insert(mails)
        .values({ to, kind, subject, replyTo, order, letter: content })
        .returning({ id: mails.id }),
    )
    await queueJob(req, 'send-mail', { id })
    return id
  })
}

async function mailStaff(req: PayloadRequest, roles: Role[], mail: NewMail): Promise<void> {
  const people = await database(req)
    .select({ email: users.email })
    .from(users)
    .where(and(inArray(users.role, roles), eq(users.confirmed, true)))
    .orderBy(users.createdAt)
  for (const { email } of people) await queueMail(req, email, mail)
}

export function mailAdmins(req: PayloadRequest, mail: NewMail): Promise<void> {
  return mailStaff(req, ['admin'], mail)
}

/** For what a customer has written, which admins and support can both answer. */
export function mailSupportDesk(req: PayloadRequest, mail: NewMail): Promise<void> {
  return mailStaff(req, ['admin', 'support'], mail)
}
