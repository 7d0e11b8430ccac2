import { and, eq, like } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { settings } from '../../../adapters/settings.ts'
import { checkouts } from '../../../db-schema.ts'
import type { Order } from '../../../payload-types.ts'
import type { WordedSong } from '../../orders/notices/invite-wording.ts'
import type { NewMail } from '../../platform/mail/queue-mail.ts'
import type { AboutSong, Policy } from './offer.ts'
import type { FollowUp } from './tables.ts'

/** It will never be sent, for a reason that staff can read. */
export interface Never {
  whyNot: string
}

/** Its time has not come, or is not known yet. */
export interface NotYet {
  waitUntil: Date | null
}

/** Its time has come, and nothing about its own song speaks against it. */
export interface Due {
  dueAt: Date
  /** After this many days it is dropped, so that no backlog is ever sent. */
  lateAfterDays: number
  song: AboutSong & WordedSong
  order?: Order
  mail: NewMail
}

/** What one kind of mail makes of its song as things stand. */
export type Planner = (
  req: PayloadRequest,
  followUp: FollowUp,
  policy: Policy,
) => Promise<Never | NotYet | Due>

/** The demo's own orders, and those paid with a test card before the shop took real money. */
export async function isPretend(req: PayloadRequest, order: Order): Promise<boolean> {
  if (order.fictional) return true
  if (settings().stripe.testMode) return false
  const withTestCard = and(eq(checkouts.order, order.id), like(checkouts.sessionId, 'cs_test_%'))
  return (await database(req).$count(checkouts, withTestCard)) > 0
}
