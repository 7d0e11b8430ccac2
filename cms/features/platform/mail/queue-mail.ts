import type { PayloadRequest } from 'payload'
import { addRow, findRows } from '../../../adapters/flat-rows.ts'
import { queueJob } from '../../../adapters/job-queue.ts'
import { cleanInput } from '../../../http/clean-input.ts'
import { inTransaction } from '../../../http/transaction.ts'
import type { MailContent } from './mail-content.ts'
import { sendQueuedMail } from './send-queued-mail.ts'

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
  const { kind, subject, replyTo, order, ...letter } = cleanInput(mail)
  return inTransaction(outer, async (req) => {
    const { id } = await addRow(req, 'mails', { to, kind, subject, replyTo, order, letter })
    await queueJob(req, sendQueuedMail, { id })
    return id
  })
}

export async function mailAdmins(req: PayloadRequest, mail: NewMail): Promise<void> {
  const admins = await findRows(req, 'users', { role: 'admin', confirmed: true })
  for (const { email } of admins) await queueMail(req, email, mail)
}
