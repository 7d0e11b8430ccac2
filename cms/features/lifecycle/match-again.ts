import { inArray } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, subquery } from '../../adapters/database.ts'
import type { QueuedJob, ScheduledJob } from '../../adapters/job-queue.ts'
import { offers, orders } from '../../db-schema.ts'
import type { Order } from '../../payload-types.ts'
import { customerKnowsArtist, recordChangeOfArtist } from '../making/offers/change-of-artist.ts'
import { findMatch, matchesFor } from '../making/offers/find-match.ts'
import { renewFreeCancellation } from '../making/offers/free-cancellation.ts'
import { findOrders, withOrderIfAny } from '../orders/record/order-store.ts'
import { isAtStage, readStage } from '../orders/stage/order-stage.ts'
import { readSchedules } from '../site/artists/read-schedules.ts'
import { offerToMatch } from './offer.ts'

/** Admins were told when it was left with nobody, so they are not told at each try. */
function tryAgain(outer: PayloadRequest, { id }: Order): Promise<void> {
  return withOrderIfAny(outer, id, async (req, order) => {
    const match = (await readStage(req, order)) === 'unassigned' && (await findMatch(req, order))
    if (!match) return
    const customerKnows = await customerKnowsArtist(req, order)
    const next = await renewFreeCancellation(req, await offerToMatch(req, order, match))
    await recordChangeOfArtist(req, order, next, { actor: 'shop', customerKnows })
  })
}

/** Offers the orders that are with nobody, the earliest due first, to whoever now has room. */
async function matchWaitingOrders(req: PayloadRequest): Promise<void> {
  const isWaiting = isAtStage('unassigned')
  const waiting = await findOrders(req, isWaiting, orders.dueAt)
  if (waiting.length === 0) return
  const ids = subquery.select({ id: orders.id }).from(orders).where(isWaiting)
  const past = await database(req).select().from(offers).where(inArray(offers.order, ids))
  const offersByOrder = Map.groupBy(past, ({ order }) => order)

  // Most runs find no room, and then lock no order.
  let schedules = await readSchedules(req)
  for (const order of waiting) {
    if (matchesFor(order, offersByOrder.get(order.id) ?? [], schedules).length === 0) continue
    await tryAgain(req, order)
    schedules = await readSchedules(req)
  }
}

/** Room also returns by the clock: a hold ends, a holiday is over, or a lapsed offer is old enough. */
export const matchAgainJobs: [QueuedJob<'match-again'>, ScheduledJob] = [
  { name: 'match-again', run: matchWaitingOrders },
  { name: 'match-each-minute', cron: '* * * * *', run: matchWaitingOrders },
]
