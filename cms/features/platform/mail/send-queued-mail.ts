import { eq, sql } from '@payloadcms/db-postgres/drizzle'
import { database } from '../../../adapters/database.ts'
import type { QueuedJob } from '../../../adapters/job-queue.ts'
import { sendMail, UndeliverableMail } from '../../../adapters/smtp.ts'
import { mail_wordings, mails } from '../../../db-schema.ts'
import { readLetterhead } from '../brand/letterhead.ts'
import { clearFollowUp } from './clear-follow-up.ts'
import { composeMail, inStaffWords } from './compose-mail.ts'
import { isFlood } from './digest.ts'
import type { MailContent } from './mail-content.ts'
import { keepLeftToRight } from './text-direction.ts'

export const sendQueuedMail: QueuedJob<'send-mail'> = {
  name: 'send-mail',
  concurrency: 2,
  async run(req, { id }, { isLast }) {
    const [found] = await database(req)
      .select()
      .from(mails)
      .leftJoin(mail_wordings, eq(mail_wordings.mail, sql`${mails.letter} #>> '{wording,mail}'`))
      .where(eq(mails.id, id))
    if (!found?.mails.letter || found.mails.status === 'digest') return
    const { mails: mail, mail_wordings: wording } = found
    const note = (changes: Partial<typeof mail>): Promise<unknown> =>
      database(req).update(mails).set(changes).where(eq(mails.id, id))

    const letter = mail.letter as MailContent
    if (letter.linkExpiresAt && new Date(letter.linkExpiresAt) < new Date()) {
      const problem = [
        `Its ${letter.sealedCode ? 'code' : 'link'} expired before it could be sent.`,
        mail.problem,
      ]
        .join(' ')
        .trim()
      await note({ status: 'failed', problem, letter: null })
      return
    }

    if (letter.digestAs && (await isFlood(req, mail))) {
      await note({ status: 'digest', sentAt: new Date().toISOString(), problem: null })
      return
    }

    const brand = await readLetterhead(req)
    const cleared = letter.followUp
      ? await clearFollowUp(req, mail, letter.followUp)
      : { to: mail.to, mail: { ...letter, subject: mail.subject } }
    if (!cleared) return
    const { subject, ...content } = inStaffWords(cleared.mail, wording, brand)
    try {
      await sendMail({
        id,
        shopName: brand.name,
        to: cleared.to,
        replyTo: mail.replyTo ?? brand.supportEmail,
        subject: keepLeftToRight(subject),
        ...(await composeMail(content, brand)),
      })
    } catch (error) {
      const givenUp = isLast || error instanceof UndeliverableMail
      await note({
        status: givenUp ? 'failed' : 'retrying',
        sentAt: null,
        problem: (error as Error).message.slice(0, 300),
      })
      if (givenUp) return
      throw error
    }
    const sentAt = new Date().toISOString()
    await note({ status: 'sent', subject, sentAt, problem: null, letter: null })
  },
}
