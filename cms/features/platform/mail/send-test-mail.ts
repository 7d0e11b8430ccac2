import type { PayloadRequest } from 'payload'
import { editors } from '../../../access/rules.ts'
import { currentUser, endpoint } from '../../../http/endpoint.ts'
import { type NewMail, queueMail } from './queue-mail.ts'

export const TEST_MAIL_LIMIT = { name: 'test-mail', max: 20, minutes: 10 }

/** Only ever to the person who asks. It has gone once the log has a `test` mail that is `sent`. */
export async function sendTestMail(
  req: PayloadRequest,
  mail: Omit<NewMail, 'kind'>,
): Promise<{ mailId: string; message: string }> {
  const { email } = currentUser(req)
  const mailId = await queueMail(req, email, { ...mail, kind: 'test' })
  return { mailId, message: `A test mail to ${email} is waiting to be sent. See that it arrives.` }
}

export const testMailEndpoint = endpoint({
  method: 'post',
  path: '/mails/test',
  access: editors,
  rateLimit: TEST_MAIL_LIMIT,
  handle: ({ req }) =>
    sendTestMail(req, {
      subject: 'A test mail from your shop',
      heading: 'Your shop can send mail',
      paragraphs: [
        'This is how its mails look to customers. Check the name of the sender, and that this one was not taken for spam.',
        'A reply goes to your support address, so try that too.',
      ],
      action: { label: 'Back to the CMS', path: '/cms' },
    }),
})
