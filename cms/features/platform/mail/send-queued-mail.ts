import { changeRow, findRows } from '../../../adapters/flat-rows.ts'
import type { Job } from '../../../adapters/job-queue.ts'
import { settings } from '../../../adapters/settings.ts'
import { sendMail, UndeliverableMail } from '../../../adapters/smtp.ts'
import type { Mail } from '../../../payload-types.ts'
import { readBrand } from '../brand/read-brand.ts'
import type { MailContent } from './mail-content.ts'
import { renderMail } from './render-mail.ts'

export const sendQueuedMail: Job<{ id: string }> = {
  name: 'send-mail',
  concurrency: 2,
  async run(req, { id }, { isLast }) {
    const [mail] = await findRows(req, 'mails', { id })
    if (!mail?.letter) return
    const note = (changes: Partial<Mail>): Promise<Mail> => changeRow(req, 'mails', mail, changes)

    const brand = await readBrand(req)
    const content = await renderMail(
      mail.letter as unknown as MailContent,
      brand,
      settings().shopUrl,
    )
    try {
      const replyTo = mail.replyTo ?? brand.supportEmail
      await sendMail({ id, to: mail.to, replyTo, subject: mail.subject, ...content })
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
