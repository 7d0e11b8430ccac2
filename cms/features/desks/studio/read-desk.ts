import type { PayloadRequest } from 'payload'
import { findAll } from '../../../adapters/database.ts'
import type { StudioDesk, StudioEarnings, StudioOrder } from '../../../domain/desks/studio.ts'
import { OPEN_STATUSES } from '../../../domain/orders/order-moves.ts'
import { pageOf } from '../../../http/paging.ts'
import type { Order } from '../../../payload-types.ts'
import { unreadCounts } from '../../making/conversation/read-thread.ts'
import { readBalances, readLines } from '../../making/earnings/ledger.ts'
import { artistName } from '../../making/offers/offer-store.ts'
import { workloadOf } from '../../site/artists/standing.ts'
import { describeWork } from './describe-work.ts'

const ORDERS_A_PAGE = 10
const LINES_A_PAGE = 25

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
  const artist = { equals: artistId }
  const open = await findAll(req, 'orders', { artist, status: { in: OPEN_STATUSES } }, 'dueAt')
  const done = await findAll(
    req,
    'orders',
    { artist, status: { equals: 'completed' } },
    '-deliveredAt',
  )
  const ids = done.map(({ id }) => id)
  const unread = await unreadCounts(req, ids, 'artist')
  const urgency = ({ id, terms }: Order): number =>
    unread.has(id) ? 1 + Number(terms.prioritySupport) : 0
  const paging = pageOf(done.length, ORDERS_A_PAGE, wanted)
  const shown = done
    .toSorted((one, other) => urgency(other) - urgency(one))
    .slice((paging.page - 1) * ORDERS_A_PAGE, paging.page * ORDERS_A_PAGE)
  return {
    artistName: await artistName(req, artistId),
    workload: await workloadOf(req, artistId),
    queue: await describeAll(req, open),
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
  const where = { artist: { equals: artistId } }
  const { totalDocs } = await req.payload.db.count({ collection: 'earnings', where, req })
  const paging = pageOf(totalDocs, LINES_A_PAGE, wanted)
  const offset = (paging.page - 1) * LINES_A_PAGE
  const lines = await readLines(req, { artistId, limit: LINES_A_PAGE, offset })
  return { earned, paidOut, owed, lines, ...paging }
}
