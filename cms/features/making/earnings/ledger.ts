import { sql } from '@payloadcms/db-postgres'
import type { PayloadRequest } from 'payload'
import { findAll, query } from '../../../adapters/database.ts'
import type { ArtistBalance, LedgerLine } from '../../../domain/making/earnings.ts'
import type { Earning, Order } from '../../../payload-types.ts'

export async function addLine(
  req: PayloadRequest,
  data: Omit<Earning, 'id' | 'createdAt' | 'updatedAt'>,
): Promise<void> {
  await req.payload.db.create({ collection: 'earnings', data, returning: false, req })
}

export async function linesOf(req: PayloadRequest, order: Order): Promise<Earning[]> {
  return findAll(req, 'earnings', { order: { equals: order.id } })
}

/** Of one artist, or of all who have a line. The largest debt comes first. */
export async function readBalances(req: PayloadRequest, id?: string): Promise<ArtistBalance[]> {
  return query<ArtistBalance>(
    req,
    sql`
    select artists.id, name, sum(amount)::int as owed,
      coalesce(sum(amount) filter (where kind <> 'payout'), 0)::int as earned,
      coalesce(-sum(amount) filter (where kind = 'payout'), 0)::int as "paidOut"
    from earnings join artists on artists.id = artist_id
    ${id ? sql`where artist_id = ${id}` : sql``}
    group by artists.id order by owed desc, name`,
  )
}

interface LineFilter {
  artistId?: string
  kind?: Earning['kind']
  limit?: number
  offset?: number
}

/** Newest first. */
export async function readLines(
  req: PayloadRequest,
  { artistId, kind, limit, offset = 0 }: LineFilter,
): Promise<LedgerLine[]> {
  return query<LedgerLine>(
    req,
    sql`
    select earnings.id, kind, amount::int, reference, number as "orderNumber", name as "artistName",
      to_char(earnings.created_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"') as "createdAt"
    from earnings join artists on artists.id = earnings.artist_id
      left join orders on orders.id = order_id
    where ${artistId ? sql`earnings.artist_id = ${artistId}` : sql`true`}
      and ${kind ? sql`kind = ${kind}` : sql`true`}
    order by earnings.created_at desc, earnings.id limit ${limit ?? null} offset ${offset}`,
  )
}
