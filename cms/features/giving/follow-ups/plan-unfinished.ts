import { and, eq, gt, inArray, lt, ne } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { checkouts, orders } from '../../../db-schema.ts'
import { briefOf } from '../../../domain/orders/draft-request.ts'
import { DRAFT_LIFETIME_MS } from '../../../domain/orders/draft.ts'
import { formatDate, plainDay } from '../../../domain/values/moment.ts'
import { DAY_MS } from '../../../domain/values/plain-days.ts'
import { findDraft } from '../../accounts/drafts/draft-store.ts'
import { isOrderOfDraft } from '../../accounts/drafts/ordered-drafts.ts'
import { findOrders } from '../../orders/record/order-store.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { unfinishedMail } from './follow-up-mails.ts'
import type { Planner } from './plan.ts'
import { type FollowUp, followUps } from './tables.ts'

const ONE_IN_DAYS = 7

/** Of two that were queued at once, the earlier one goes. */
async function wasJustReminded(req: PayloadRequest, own: FollowUp): Promise<boolean> {
  const others = and(
    eq(followUps.userId, own.userId),
    eq(followUps.kind, own.kind),
    ne(followUps.id, own.id),
    gt(followUps.queuedAt, new Date(Date.now() - ONE_IN_DAYS * DAY_MS)),
    own.queuedAt ? lt(followUps.queuedAt, own.queuedAt) : undefined,
  )
  return (await database(req).$count(followUps, others)) > 0
}

/** A day after the customer last changed the song, or went to pay for it. */
export const planUnfinished: Planner = async (req, followUp) => {
  const { userId, songId, consentedAt } = followUp
  const placed = await findOrders(req, isOrderOfDraft(userId, songId))
  if (placed.some(({ paidAt }) => paidAt)) return { whyNot: 'They finished the order.' }
  const order = placed.find(({ status }) => status === 'pending')
  const kept = await findDraft(req, userId, songId)
  const song = kept ? { ...briefOf(kept.draft), theme: { quiet: false } } : order
  if (!song || (placed.length > 0 && !order))
    return { whyNot: 'The unfinished order was deleted or has expired.' }

  const ids = placed.map(({ id }) => id)
  const visits = await database(req)
    .select({ at: checkouts.createdAt, confirming: checkouts.confirming, status: checkouts.status })
    .from(checkouts)
    .where(inArray(checkouts.order, ids))
  if (visits.some(({ confirming, status }) => confirming && status === 'open'))
    return { waitUntil: null }
  const moments = [consentedAt, kept?.changedAt, order?.createdAt, ...visits.map(({ at }) => at)]
  const leftAt = new Date(Math.max(...moments.map((at) => new Date(at ?? 0).getTime())))
  const dueAt = new Date(leftAt.getTime() + DAY_MS)
  if (dueAt > new Date()) return { waitUntil: dueAt }

  const paidSince = and(eq(orders.user, userId), gt(orders.paidAt, leftAt.toJSON()))
  if ((await database(req).$count(orders, paidSince)) > 0)
    return { whyNot: 'They have paid for another song since.' }
  const timeZone = order?.timeZone ?? (await shopTimeZone(req)) ?? 'UTC'
  if (song.neededBy && song.neededBy < plainDay(new Date(), timeZone))
    return { whyNot: 'The day that they needed it by has passed.' }
  if (await wasJustReminded(req, followUp))
    return { whyNot: 'They were reminded of another song that week.' }

  // Two days early, so that the whole of that day is covered in every time zone.
  const lastDay = kept && new Date(kept.editedAt.getTime() + DRAFT_LIFETIME_MS - 2 * DAY_MS)
  if (lastDay && lastDay < new Date()) return { whyNot: 'The draft was about to expire.' }
  const keptUntil = lastDay ? formatDate(lastDay, timeZone) : null
  const mail = unfinishedMail({ id: songId, recipientName: song.recipientName }, keptUntil)
  return { dueAt, lateAfterDays: 2, song, order, mail }
}
