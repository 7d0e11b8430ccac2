import type { Feature } from '../../../http/feature.ts'
import { Mails } from './mails.ts'
import { sendQueuedMail } from './send-queued-mail.ts'

export const mailFeature: Feature = { collections: [Mails], jobs: [sendQueuedMail] }
