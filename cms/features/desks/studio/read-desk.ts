import { and, desc, eq, sql } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { earnings, orders } from '../../../db-schema.ts'
import type { StudioDesk, StudioEarnings, StudioOrder } from '../../../domain/desks/studio.ts'
import { pageOf } from '../../../http/paging.ts'
import type { Order } from '../../../payload-types.ts'
import { hasUnread } from '../../making/conversation/read-thread.ts'
import { readBalances, readLines } from '../../making/earnings/ledger.ts'
import { findOrders } from '../../orders/record/order-store.ts'
import { isOpen } from '../../orders/stage/order-stage.ts'
import { termsStanding } from '../../site/artist-terms/acceptances.ts'
import { artistName } from '../../site/artists/artist-store.ts'
import { isOnSite } from '../../site/artists/publish-request.ts'
import { reportWorkload } from '../../site/artists/report-workload.ts'
import { describeWork } from './describe-work.ts'

const ORDERS_A_PAGE = 10
const LINES_A_PAGE = 25

const urgency = sql`case when not ${hasUnread('artist')} then 0
  when ${orders.terms} ->> 'prioritySupport' = 'true' then 2 else 1 end`

async function describeAll(req: PayloadRequest, orders: Order[]): Promise<StudioOrder[]> {
  const described: StudioOrder[] = []
  for (const order of orders) described.push(await describeWork(req, order))
  return described
}

/** Among delivered orders those with a new message come first, and priority support before them. */
export async function readDesk(
  req: PayloadRequest,
  artistId: string,
  wanted: number,
): Promise<StudioDesk> {
  const theirs = eq(orders.artist, artistId)
  const open = await findOrders(req, and(theirs, isOpen), orders.dueAt)
  const isDone = and(theirs, eq(orders.status, 'completed'))
  const paging = pageOf(await database(req).$count(orders, isDone), ORDERS_A_PAGE, wanted)
  const shown = (await database(req)
    .select()
    .from(orders)
    .where(isDone)
    .orderBy(desc(urgency), desc(orders.deliveredAt), orders.id)
    .limit(ORDERS_A_PAGE)
    .offset((paging.page - 1) * ORDERS_A_PAGE)) as Order[]
  return {
    artistName: await artistName(req, artistId),
    onSite: await isOnSite(req, artistId),
    workload: await reportWorkload(req, artistId),
    terms: await termsStanding(req, artistId, req.user?.id),
    // Lyrics first brings an artist's own deadline forward.
    queue: (await describeAll(req, open)).sort(
      (one, other) => Date.parse(one.dueAt ?? '') - Date.parse(other.dueAt ?? ''),
    ),
    delivered: await describeAll(req, shown),
    ...paging,
  }
}

export async function readEarnings(
  req: PayloadRequest,
  artistId: string,
  wanted: number,
): Promise<StudioEarnings> {
  const [balance] = await readBalances(req, artistId)
  const { earned = 0, paidOut = 0, owed = 0 } = balance ?? {}
  const total = await database(req).$count(earnings, eq(earnings.artist, artistId))
  const paging = pageOf(total, LINES_A_PAGE, wanted)
  const offset = (paging.page - 1) * LINES_A_PAGE
  const lines = await readLines(req, { artistId, page: { limit: LINES_A_PAGE, offset } })
  return { earned, paidOut, owed, lines, ...paging }
}
