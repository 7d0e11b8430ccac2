import { and, eq, gt } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { disputes, orders, refunds } from '../../../db-schema.ts'
import { briefOf } from '../../../domain/orders/draft-request.ts'
import { hasWords } from '../../../domain/orders/draft.ts'
import { DAY_MS } from '../../../domain/values/plain-days.ts'
import { readDrafts } from '../../accounts/drafts/draft-store.ts'
import { isMemorial, type Policy } from './offer.ts'

const SPARED_DAYS = 365

/**
 * Why this customer is left in peace, whichever of their songs a mail is about: a memorial or a
 * refund within a year, or since that song was ordered, and a dispute at any time. The birthday
 * song of last year may be for the person whom this year's is in memory of.
 */
export async function reasonToSpare(
  req: PayloadRequest,
  userId: string,
  policy: Policy,
  orderedAt?: string,
): Promise<string | null> {
  const yearAgo = Date.now() - SPARED_DAYS * DAY_MS
  const since = Math.min(yearAgo, orderedAt ? Date.parse(orderedAt) : yearAgo)
  const isRecent = (moment: string | null): boolean => Date.parse(moment ?? '') >= since
  const isTheirs = eq(orders.user, userId)

  const { occasion, occasionName, theme, createdAt, paidAt, cancelledAt, dispute } = orders
  const own = await database(req)
    .select({ occasion, occasionName, theme, createdAt, paidAt, cancelledAt, dispute })
    .from(orders)
    .where(isTheirs)
  const begun = (await readDrafts(req, userId)).filter(hasWords).map(briefOf)
  const songs = [...own.filter((order) => isRecent(order.createdAt)), ...begun]
  if (songs.some((song) => isMemorial(song as Parameters<typeof isMemorial>[0], policy)))
    return 'They have ordered or begun a song in memory of someone.'

  const [disputed] = await database(req)
    .select({ id: disputes.id })
    .from(disputes)
    .innerJoin(orders, eq(orders.id, disputes.order))
    .where(isTheirs)
    .limit(1)
  if (disputed || own.some((order) => order.dispute)) return 'A payment of theirs was disputed.'

  const [refunded] = await database(req)
    .select({ id: refunds.id })
    .from(refunds)
    .innerJoin(orders, eq(orders.id, refunds.order))
    .where(and(isTheirs, gt(refunds.createdAt, new Date(since).toJSON())))
    .limit(1)
  // An order that a discount made free is cancelled with nothing to refund.
  const isUndone = refunded || own.some((order) => order.paidAt && isRecent(order.cancelledAt))
  return isUndone ? 'An order of theirs was refunded or cancelled.' : null
}
