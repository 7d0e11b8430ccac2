import { anyone, supportDesk } from '../../../access/rules.ts'
import { answerSchema, contactMessageSchema } from '../../../domain/site/contact-message.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { spendRateLimit } from '../../../http/rate-limit.ts'
import { answerMessage } from './answer-message.ts'
import { contactAnswers } from './answers-table.ts'
import { contactMessages } from './contact-messages.ts'
import { contactData } from './personal-data.ts'
import { receiveMessage } from './receive-message.ts'

const PER_SENDER = { name: 'contact', max: 20, minutes: 60 }
/** Keeps the acknowledgement from being used to fill someone else's inbox. */
const PER_MAILBOX = { name: 'contact-mailbox', max: 5, minutes: 60 }

export const contactFeature: Feature = {
  collections: [contactMessages],
  tables: { contact_answers: contactAnswers },
  personalData: contactData,
  endpoints: [
    endpoint({
      method: 'post',
      path: '/send-contact-email',
      access: anyone,
      rateLimit: PER_SENDER,
      body: contactMessageSchema,
      async handle({ req, body }) {
        // A script that filled in the honeypot is thanked too, so that it learns nothing.
        if (!body.website) {
          await spendRateLimit(req, PER_MAILBOX, body.email)
          await receiveMessage(req, body)
        }
        return { success: true }
      },
    }),
    endpoint({
      method: 'post',
      path: '/contact-messages/:id/answers',
      access: supportDesk,
      rateLimit: { name: 'contact-answer', max: 60, minutes: 10 },
      body: answerSchema,
      handle: async ({ req, body }) => ({ id: await answerMessage(req, routeId(req), body) }),
    }),
  ],
}
