import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import type * as z from 'zod/mini'
import { database } from '../../../adapters/database.ts'
import { contact_messages, mails } from '../../../db-schema.ts'
import {
  type answerSchema,
  CONTACT_SUBJECT_LABELS,
  type ContactSubject,
} from '../../../domain/site/contact-message.ts'
import { Refusal } from '../../../http/refusal.ts'
import { refuseStale } from '../../../http/refuse-stale.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { staffName } from '../../accounts/users/staff-name.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { type NewMail, queueMail } from '../../platform/mail/queue-mail.ts'
import { requeue } from '../../platform/mail/send-again.ts'
import { contactAnswers } from './answers-table.ts'
import { answersTo, type StoredAnswer } from './read-answers.ts'

export const MESSAGE_GONE = 'This message no longer exists.'

/** It repeats none of the message, which someone else may have sent in this address's name. */
function answerMail(subject: ContactSubject, text: string): NewMail {
  return {
    kind: 'contact-answer',
    subject: `Re: your message (${CONTACT_SUBJECT_LABELS[subject]})`,
    heading: 'Our answer to your message',
    paragraphs: [],
    quote: text,
    footnote: 'If there is more to say, you can reply to this mail.',
  }
}

function explainConflict(field: string, last: StoredAnswer | undefined): string {
  const what =
    field === 'answers' && last
      ? `${last.staffName} has answered meanwhile.`
      : 'Meanwhile this message was marked as answered.'
  return `${what} Your words have not been sent. If they are still needed, send them again.`
}

/** Gives the answer's id. The same words are one answer, and go again only if their mail failed. */
export function answerMessage(
  outer: PayloadRequest,
  messageId: string,
  { text, seen }: z.infer<typeof answerSchema>,
): Promise<string> {
  return inTransaction(outer, async (req) => {
    const itself = eq(contact_messages.id, messageId)
    const [message] = await database(req)
      .select()
      .from(contact_messages)
      .where(itself)
      .for('no key update')
    if (!message) throw new Refusal(404, MESSAGE_GONE)
    const answers = await answersTo(req, messageId)
    const same = answers.find((answer) => answer.text === text)
    const id = same?.id ?? crypto.randomUUID()

    if (same?.mailId) await requeue(req, eq(mails.id, same.mailId))
    if (!same) {
      refuseStale(
        seen,
        { answers: answers.length, answered: Boolean(message.answered) },
        // A message that was opened again meanwhile is waiting for just this.
        { wanted: { answered: false }, explain: (field) => explainConflict(field, answers.at(-1)) },
      )
      const mailId = await queueMail(req, message.email, answerMail(message.subject, text))
      await database(req)
        .insert(contactAnswers)
        .values({
          id,
          messageId,
          text,
          staffName: staffName(req) ?? '',
          mailId,
          createdAt: new Date(),
        })
      await recordAudit(
        req,
        'contact.answer',
        `Answered a contact message: ${CONTACT_SUBJECT_LABELS[message.subject]}`,
      )
    }
    await database(req).update(contact_messages).set({ answered: true }).where(itself)
    return id
  })
}
