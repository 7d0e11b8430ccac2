import { briefOf } from '../../../domain/orders/draft-request.ts'
import type { Feature } from '../../../http/feature.ts'
import { followTicks } from './consents.ts'
import { followUpEndpoints } from './endpoints.ts'
import { lastLook } from './judge.ts'
import { followUpData } from './personal-data.ts'
import { sendFollowUps } from './sweep.ts'
import { followUps, mailConsents, unsubscribed } from './tables.ts'

export const followUpsFeature: Feature = {
  tables: { follow_ups: followUps, mail_consents: mailConsents, unsubscribed },
  endpoints: followUpEndpoints,
  jobs: [sendFollowUps],
  personalData: followUpData,
  draftSaved: (req, userId, draft) =>
    followTicks(req, userId, { ...briefOf(draft), id: draft.id }, 'builder'),
  lastLook,
}
