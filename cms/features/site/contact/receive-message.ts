import type { PayloadRequest } from 'payload'
import {
  CONTACT_SUBJECT_LABELS,
  type ContactMessageInput,
} from '../../../domain/site/contact-message.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { mailSupportDesk, queueMail } from '../../platform/mail/queue-mail.ts'

/** The message and its mails are saved together, so a mail outage only delays them. */
export function receiveMessage(outer: PayloadRequest, input: ContactMessageInput): Promise<void> {
  const { fullName, email, phone, subject, message } = input
  const topic = CONTACT_SUBJECT_LABELS[subject]

  return inTransaction(outer, async (req) => {
    const data = { fullName, email, phone, subject, message, sender: req.user?.id }
    const { id } = await req.payload.create({ collection: 'contact-messages', data, req })
    await mailSupportDesk(req, {
      kind: 'contact-message',
      subject: `${topic}: a message from ${fullName}`,
      replyTo: email,
      heading: 'A customer has written',
      paragraphs: [
        'Answer in the CMS, where your colleagues see the answer and the sender’s orders are at hand.',
      ],
      quote: message,
      rows: [
        { label: 'Name', value: fullName },
        { label: 'Email', value: email },
        { label: 'Phone', value: phone },
        { label: 'Subject', value: topic },
      ],
      action: { label: 'Open the message', path: `/cms/collections/contact-messages/${id}` },
    })
    // Anyone can type any address, so this repeats none of their words: it would carry spam.
    await queueMail(req, email, {
      kind: 'contact-received',
      subject: 'We have received your message',
      heading: 'Thank you for writing',
      paragraphs: ["We've received your message and will get back to you soon."],
      rows: [{ label: 'Subject', value: topic }],
      action: { label: 'Read the FAQ', path: '/faq' },
      footnote: 'If you did not write to us, you can ignore this mail.',
    })
  })
}
