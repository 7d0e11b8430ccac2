import type { PayloadRequest } from 'payload'
import { queueJob } from '../../adapters/job-queue.ts'
import { cleanInput } from '../../http/clean-input.ts'
import { inTransaction } from '../../http/transaction.ts'
import type { Letter } from './letter.ts'
import { sendQueuedMail } from './send-queued-mail.ts'

export interface NewMail extends Letter {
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
    const data = { to, kind, subject, replyTo, order, letter, status: 'queued' }
    const { id } = (await req.payload.db.create({ collection: 'mails', data, req })) as {
      id: string
    }
    await queueJob(req, sendQueuedMail, { id })
    return id
  })
}

export async function mailAdmins(req: PayloadRequest, mail: NewMail): Promise<void> {
  const { docs } = await req.payload.find({
    collection: 'users',
    where: { role: { equals: 'admin' }, confirmed: { equals: true } },
    select: { email: true },
    pagination: false,
    req,
  })
  for (const { email } of docs) await queueMail(req, email, mail)
}
