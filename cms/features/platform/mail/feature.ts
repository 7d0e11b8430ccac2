import type { Feature } from '../../../http/feature.ts'
import { Mails } from './mails.ts'
import { mailData } from './personal-data.ts'
import { sendQueuedMail } from './send-queued-mail.ts'

export const mailFeature: Feature = {
  collections: [Mails],
  jobs: [sendQueuedMail],
  personalData: mailData,
}
