import { eq } from '@payloadcms/db-postgres/drizzle'
import { database } from '../../../adapters/database.ts'
import type { QueuedJob } from '../../../adapters/job-queue.ts'
import { settings } from '../../../adapters/settings.ts'
import { sendMail, UndeliverableMail } from '../../../adapters/smtp.ts'
import { mails } from '../../../db-schema.ts'
import { readBrand } from '../brand/read-brand.ts'
import type { MailContent } from './mail-content.ts'
import { renderMail } from './render-mail.ts'
import { keepLeftToRight } from './text-direction.ts'

export const sendQueuedMail: QueuedJob<'send-mail'> = {
  name: 'send-mail',
  concurrency: 2,
  async run(req, { id }, { isLast }) {
    const [mail] = await database(req).select().from(mails).where(eq(mails.id, id))
    if (!mail?.letter) return
    const note = (changes: Partial<typeof mail>): Promise<unknown> =>
      database(req).update(mails).set(changes).where(eq(mails.id, id))

    const letter = mail.letter as MailContent
    if (letter.linkExpiresAt && new Date(letter.linkExpiresAt) < new Date()) {
      const problem = ['Its link expired before it could be sent.', mail.problem].join(' ').trim()
      await note({ status: 'failed', problem, letter: null })
      return
    }

    const brand = await readBrand(req)
    const content = await renderMail(letter, brand, settings().shopUrl)
    try {
      const replyTo = mail.replyTo ?? brand.supportEmail
      const subject = keepLeftToRight(mail.subject)
      await sendMail({ id, to: mail.to, replyTo, subject, ...content })
    } catch (error) {
      const givenUp = isLast || error instanceof UndeliverableMail
      await note({
        status: givenUp ? 'failed' : 'retrying',
        problem: (error as Error).message.slice(0, 300),
      })
      if (givenUp) return
      throw error
    }
    await note({ status: 'sent', sentAt: new Date().toISOString(), problem: null, letter: null })
  },
}
