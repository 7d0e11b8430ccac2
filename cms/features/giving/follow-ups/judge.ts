import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { readLostTime } from '../../../adapters/restore-mark.ts'
import { ownName } from '../../../domain/accounts/mailed-code.ts'
import type { FollowUpKind } from '../../../domain/giving/follow-ups.ts'
import { DAY_MS } from '../../../domain/values/plain-days.ts'
import { findUser } from '../../accounts/login/user-store.ts'
import { inviteWording } from '../../orders/notices/invite-wording.ts'
import type { NewMail } from '../../platform/mail/queue-mail.ts'
import { pauseNotice } from '../../site/builder/intake.ts'
import { isStopped, unsubscribedAt } from './consents.ts'
import { discreetly } from './follow-up-mails.ts'
import { isMemorial, type Policy, readPolicy } from './offer.ts'
import { planNextYear } from './plan-next-year.ts'
import { planReviewRequest } from './plan-review-request.ts'
import { planUnfinished } from './plan-unfinished.ts'
import { type Due, isPretend, type Never, type NotYet, type Planner } from './plan.ts'
import { reasonToSpare } from './reason-to-spare.ts'
import { unsubscribeToken } from './subscription.ts'
import { type FollowUp, followUps } from './tables.ts'

const PLANNERS: Record<FollowUpKind, Planner> = {
  'unfinished-order': planUnfinished,
  'review-request': planReviewRequest,
  'next-year': planNextYear,
}

const SWITCHED_OFF = 'This mail was switched off.'

interface Ready {
  to: string
  mail: NewMail
}

/** What holds back any of the three, once its time has come. */
async function objection(
  req: PayloadRequest,
  followUp: FollowUp,
  { dueAt, lateAfterDays, song, order }: Due,
  policy: Policy,
): Promise<string | null> {
  const { kind, userId } = followUp
  if (policy.switchedOff.includes(kind)) return SWITCHED_OFF
  if (isStopped(followUp, await unsubscribedAt(req, userId))) return 'They have unsubscribed.'
  if (Date.now() - dueAt.getTime() > lateAfterDays * DAY_MS) return 'Its time had passed.'
  const lost = await readLostTime(req.payload)
  if (lost && dueAt <= new Date(lost.until))
    return 'It may have been sent before a backup was restored.'
  if (isMemorial(song, policy)) return 'The song is in memory of someone.'
  if (order && (await isPretend(req, order))) return 'It is about a test order.'
  if (kind !== 'review-request' && (await pauseNotice(req)))
    return 'The shop was not taking orders.'
  return reasonToSpare(req, userId, policy, order?.createdAt)
}

/** The one decision, which the sweep asks for before queueing and the outbox again before sending. */
export async function judge(
  req: PayloadRequest,
  followUp: FollowUp,
  policy: Policy,
): Promise<Never | NotYet | Ready> {
  if (followUp.kind !== 'review-request' && !followUp.consentedAt)
    return { whyNot: 'They no longer wanted it.' }
  const plan = await PLANNERS[followUp.kind](req, followUp, policy)
  if (!('mail' in plan)) return plan
  const whyNot = await objection(req, followUp, plan, policy)
  if (whyNot) return { whyNot }
  const user = await findUser(req, 'id', followUp.userId)
  if (!user?.confirmed) return { whyNot: 'Their address is not confirmed.' }

  const worded = inviteWording(plan.song, ownName(user), plan.mail)
  const mail = {
    ...(plan.song.surprise ? discreetly(worded) : worded),
    order: plan.order?.id,
    followUp: followUp.id,
    unsubscribeToken: unsubscribeToken(user.id),
  }
  return { to: user.email, mail }
}

/** What already speaks against a mail whose time has not come. It is judged again when it does. */
export async function obstacleTo(
  req: PayloadRequest,
  followUp: FollowUp,
  policy: Policy,
): Promise<string | null> {
  const plan = await PLANNERS[followUp.kind](req, followUp, policy)
  if ('whyNot' in plan) return plan.whyNot
  if (policy.switchedOff.includes(followUp.kind)) return SWITCHED_OFF
  return reasonToSpare(req, followUp.userId, policy)
}

/** The mail is written anew, so it goes to today's address and keeps a surprise that was added since. */
export async function lastLook(req: PayloadRequest, id: string): Promise<Never | Ready> {
  const [followUp] = await database(req).select().from(followUps).where(eq(followUps.id, id))
  if (!followUp) return { whyNot: 'The account was deleted.' }
  const verdict = await judge(req, followUp, await readPolicy(req))
  return 'waitUntil' in verdict ? { whyNot: 'They have come back to the song since.' } : verdict
}
