import { and, eq, gt, ne } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { orders } from '../../../db-schema.ts'
import { reminderTime, songDay } from '../../../domain/giving/next-year.ts'
import { DAY_MS } from '../../../domain/values/plain-days.ts'
import type { Order } from '../../../payload-types.ts'
import { findDraft } from '../../accounts/drafts/draft-store.ts'
import { isOrderOfDraft } from '../../accounts/drafts/ordered-drafts.ts'
import { findOrders } from '../../orders/record/order-store.ts'
import { timeZoneOf } from '../../orders/record/order-time-zone.ts'
import { readGift } from '../gifts/gift-store.ts'
import { nextYearMail } from './follow-up-mails.ts'
import type { Planner } from './plan.ts'

const RECENT_DAYS = 90

async function hasOrderedAgain(
  req: PayloadRequest,
  userId: string,
  order: Order,
): Promise<boolean> {
  const since = Math.max(Date.now() - RECENT_DAYS * DAY_MS, Date.parse(order.paidAt ?? ''))
  const recent = await findOrders(
    req,
    and(
      eq(orders.user, userId),
      ne(orders.id, order.id),
      gt(orders.paidAt, new Date(since).toJSON()),
    ),
  )
  const name = order.recipientName.toLowerCase()
  return recent.some(({ recipientName }) => recipientName.toLowerCase() === name)
}

/** The date is worked out anew at each look, so the reminder follows a change of it. */
export const planNextYear: Planner = async (req, { userId, songId }, policy) => {
  const placed = await findOrders(req, isOrderOfDraft(userId, songId))
  const order = placed.find(({ paidAt }) => paidAt)
  if (!order) {
    const mayBePaid =
      placed.some(({ status }) => status === 'pending') || (await findDraft(req, userId, songId))
    return mayBePaid ? { waitUntil: null } : { whyNot: 'The song was never ordered.' }
  }
  if (order.status === 'cancelled') return { whyNot: 'The order was cancelled.' }

  const timeZone = await timeZoneOf(req, order)
  const day = songDay(order, timeZone, await readGift(req, order))
  const dueAt = day && reminderTime(day.day, policy.weeks, timeZone)
  if (!day || !dueAt || dueAt > new Date()) return { waitUntil: dueAt }

  if (!order.deliveredAt) return { whyNot: 'The song had not been delivered.' }
  if (!policy.yearly.includes(order.occasion))
    return { whyNot: 'The occasion does not come round every year.' }
  if (await hasOrderedAgain(req, userId, order))
    return { whyNot: 'They have already ordered another song for this person.' }
  return { dueAt, lateAfterDays: 7, song: order, order, mail: nextYearMail(order, day) }
}
