import * as z from 'zod/mini'
import { emailAddress } from '../values/email-address.ts'
import type { MailFate } from '../values/mail-status.ts'
import { seenSchema } from '../values/seen.ts'
import { boundedText, labelledText } from '../values/text.ts'

const CONTACT_SUBJECTS = ['billing', 'order_status', 'general_request', 'refund', 'other'] as const
export type ContactSubject = (typeof CONTACT_SUBJECTS)[number]

export const CONTACT_SUBJECT_LABELS: Record<ContactSubject, string> = {
  billing: 'Billing',
  order_status: 'Order Status',
  general_request: 'General Request',
  refund: 'Refund',
  other: 'Other',
}

export const CONTACT_LIMITS = { fullName: 100, phone: 20, message: 1500, words: 250 }

/** The contact dialog's form, and the body of `POST /api/send-contact-email`. */
export const contactMessageSchema = z.object(
  {
    fullName: labelledText('Name', CONTACT_LIMITS.fullName, 'Full name is required'),
    email: emailAddress,
    phone: labelledText('Phone number', CONTACT_LIMITS.phone, 'Phone number is required'),
    subject: z.enum(CONTACT_SUBJECTS, 'Please select a subject'),
    message: boundedText({
      max: CONTACT_LIMITS.message,
      required: 'Message is required',
      tooLong: `Message must be less than ${CONTACT_LIMITS.words} words (approximately ${CONTACT_LIMITS.message} characters)`,
    }),
    /** A honeypot: people never see this field, so only a script fills it in. */
    website: z.nullish(z.string('Expected text')),
  },
  'Invalid message',
)
export type ContactMessageInput = z.infer<typeof contactMessageSchema>

export const ANSWER_MAX = 5000

/** The body of `POST /api/contact-messages/:id/answers`. */
export const answerSchema = z.object({
  text: boundedText({
    max: ANSWER_MAX,
    required: 'Please write an answer',
    tooLong: `An answer can have at most ${ANSWER_MAX} characters`,
  }),
  /** How many `answers` the page showed, and whether the message was `answered`. */
  seen: seenSchema,
})

export interface ContactAnswer {
  id: string
  text: string
  staffName: string
  createdAt: string
  /** Null once the mail log no longer has it. */
  mail: MailFate | null
}
