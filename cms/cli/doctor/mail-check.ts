import { randomUUID } from 'node:crypto'
import { mailSender } from '../../adapters/mail-sender.ts'
import { settings } from '../../adapters/settings.ts'
import { sendMail, UndeliverableMail } from '../../adapters/smtp.ts'
import type { Check } from './check.ts'

const TEXT = 'The shop can send mail. Its doctor command sent this one, which needs no answer.'

/** A provider that is sandboxed or over its quota accepts the login, and refuses only a mail. */
export const mailCheck: Check = {
  name: 'Mail',
  advice:
    'Check the host, port and login in SMTP_URL, and that the provider lets MAIL_FROM send to anyone. In .env, a value with a $ needs single quotes.',
  async run({ mailTo }) {
    const { smtpUrl, mailFrom, shopUrl } = settings()
    const server = new URL(smtpUrl).host
    const to = mailTo ?? mailSender(mailFrom).address
    const subject = `A test mail from ${new URL(shopUrl).host}`
    const next = mailTo ? '' : ' Try an outside address too, with --mail-to.'
    try {
      await sendMail({ id: randomUUID(), to, subject, text: TEXT, html: `<p>${TEXT}</p>` }, 'alone')
    } catch (error) {
      // A sender such as no-reply@ need not have a mailbox.
      if (mailTo || !(error instanceof UndeliverableMail)) throw error
      return `${server} answers, but has no mailbox ${to}, so no test mail went.${next}`
    }
    return `${server} took a test mail for ${to}. See that it arrives.${next}`
  },
}
