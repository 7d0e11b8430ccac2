import type { Feature } from '../../../http/feature.ts'
import { followUps, mailConsents, unsubscribed } from './tables.ts'

export const followUpsFeature: Feature = {
  tables: { follow_ups: followUps, mail_consents: mailConsents, unsubscribed },
}
