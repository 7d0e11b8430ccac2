import { and, eq, gt, isNotNull, lte, notExists } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, subquery } from '../../../adapters/database.ts'
import { readLostTime } from '../../../adapters/restore-mark.ts'
import { orders, reviews } from '../../../db-schema.ts'
import { DAY_MS } from '../../../domain/values/plain-days.ts'
import type { Order } from '../../../payload-types.ts'
import { currentSong } from '../../making/songs/song-store.ts'
import { readMark } from '../../orders/record/order-marks.ts'
import { findOrders } from '../../orders/record/order-store.ts'
import { readBrand } from '../../platform/brand/read-brand.ts'
import { creditFor } from '../credits/credit.ts'
import { readGift } from '../gifts/gift-store.ts'
import { gifts } from '../gifts/gifts-table.ts'
import { reviewRequestMail } from './follow-up-mails.ts'
import type { Planner } from './plan.ts'
import { followUps } from './tables.ts'

const WAIT_MS = 2 * DAY_MS
const LATE_AFTER_DAYS = 5
const AT_ONCE = 5000
/** The migration that brought these mails gave it to every order that there was. */
const BEFORE_FOLLOW_UPS = 'before-follow-ups'

/** Gives a row to each gift whose time has just come, so that playing one writes nothing here. */
export async function enrolPlayedGifts(req: PayloadRequest): Promise<void> {
  const now = new Date()
  const playedBy = now.getTime() - WAIT_MS
  const kind = 'review-request' as const
  const itsRow = subquery
    .select()
    .from(followUps)
    .where(
      and(
        eq(followUps.userId, orders.user),
        eq(followUps.kind, kind),
        eq(followUps.songId, orders.id),
      ),
    )
  // With a plain join, a week of many gifts makes PostgreSQL read every order.
  const itsOrder = subquery
    .select({ userId: orders.user })
    .from(orders)
    .where(and(eq(orders.id, gifts.orderId), isNotNull(orders.user), notExists(itsRow)))
    .limit(1)
    .as('its_order')
  const played = await database(req)
    .select({ userId: itsOrder.userId, songId: gifts.orderId })
    .from(gifts)
    .crossJoinLateral(itsOrder)
    .where(
      and(
        gt(gifts.firstPlayedAt, new Date(playedBy - LATE_AFTER_DAYS * DAY_MS)),
        lte(gifts.firstPlayedAt, new Date(playedBy)),
      ),
    )
    .limit(AT_ONCE)
  const rows = played.flatMap(({ userId, songId }) =>
    userId ? { userId, songId, kind, lookAt: now } : [],
  )
  if (rows.length > 0) await database(req).insert(followUps).values(rows).onConflictDoNothing()
}

/** Both the play and the request may lie in the time that a restore lost. */
async function mayHaveBeenAsked(req: PayloadRequest, order: Order): Promise<boolean> {
  const lost = await readLostTime(req.payload)
  if (!lost || Date.parse(order.createdAt) > Date.parse(lost.until)) return false
  return Date.parse(lost.until) - Date.parse(lost.from) > WAIT_MS
}

/** Two days after someone other than the buyer first played the gift. */
export const planReviewRequest: Planner = async (req, { songId }) => {
  const [order] = await findOrders(req, eq(orders.id, songId))
  const playedAt = order && (await readGift(req, order))?.firstPlayedAt
  if (!order || !playedAt) return { whyNot: 'The gift is gone.' }
  if (await readMark(req, order.id, BEFORE_FOLLOW_UPS))
    return { whyNot: 'The order is from before the shop sent follow-up mails.' }
  if (await mayHaveBeenAsked(req, order))
    return { whyNot: 'It may have been sent before a backup was restored.' }
  if ((await database(req).$count(reviews, eq(reviews.order, order.id))) > 0)
    return { whyNot: 'They have written a review.' }
  if (order.status === 'cancelled') return { whyNot: 'The order was cancelled.' }
  const song = order.status === 'completed' && (await currentSong(req, order))
  if (!song) return { whyNot: 'The song was being changed.' }

  const dueAt = new Date(playedAt.getTime() + WAIT_MS)
  const { name: artist } = (await creditFor(req, order, song)) ?? (await readBrand(req))
  const mail = reviewRequestMail(order, song, artist)
  return { dueAt, lateAfterDays: LATE_AFTER_DAYS, song: order, order, mail }
}
