import type { Feature } from '../../../http/feature.ts'
import { sendDigests } from './digest.ts'
import { Mails } from './mails.ts'
import { mailData } from './personal-data.ts'
import { sendAgainEndpoints } from './send-again.ts'
import { sendQueuedMail } from './send-queued-mail.ts'
import { testMailEndpoint } from './send-test-mail.ts'

export const mailFeature: Feature = {
  collections: [Mails],
  endpoints: [...sendAgainEndpoints, testMailEndpoint],
  jobs: [sendQueuedMail, sendDigests],
  personalData: mailData,
}
