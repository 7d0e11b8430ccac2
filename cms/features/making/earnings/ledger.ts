import { sql } from '@payloadcms/db-postgres'
import { and, desc, eq, ne, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { artists, earnings, orders } from '../../../db-schema.ts'
import type { ArtistBalance, LedgerLine } from '../../../domain/making/earnings.ts'
import type { Earning, Order } from '../../../payload-types.ts'

export async function addLine(
  req: PayloadRequest,
  line: Omit<typeof earnings.$inferInsert, 'id' | 'createdAt' | 'updatedAt'>,
): Promise<void> {
  await database(req).insert(earnings).values(line)
}

/** Oldest first. */
export function linesOf(req: PayloadRequest, order: Order): Promise<Earning[]> {
  return database(req)
    .select()
    .from(earnings)
    .where(eq(earnings.order, order.id))
    .orderBy(earnings.createdAt)
}

const artistName = sql<string>`${artists.name}`

function total(among: SQL): SQL<number> {
  return sql`coalesce(sum(${earnings.amount}) filter (where ${among}), 0)::int`
}

/** Of one artist, or of all who have a line. The largest debt comes first. */
export function readBalances(req: PayloadRequest, id?: string): Promise<ArtistBalance[]> {
  const owed = sql<number>`sum(${earnings.amount})::int`
  return database(req)
    .select({
      id: artists.id,
      name: artistName,
      owed,
      earned: total(ne(earnings.kind, 'payout')),
      paidOut: sql<number>`-${total(eq(earnings.kind, 'payout'))}`,
    })
    .from(earnings)
    .innerJoin(artists, eq(artists.id, earnings.artist))
    .where(id ? eq(earnings.artist, id) : undefined)
    .groupBy(artists.id)
    .orderBy(desc(owed), artists.name)
}

interface LineFilter {
  artistId?: string
  kind?: Earning['kind']
  page?: { limit: number; offset: number }
}

/** Newest first. */
export function readLines(
  req: PayloadRequest,
  { artistId, kind, page }: LineFilter,
): Promise<LedgerLine[]> {
  const lines = database(req)
    .select({
      id: earnings.id,
      kind: earnings.kind,
      amount: earnings.amount,
      reference: earnings.reference,
      orderNumber: orders.number,
      artistName,
      createdAt: sql<string>`to_char(${earnings.createdAt} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"')`,
    })
    .from(earnings)
    .innerJoin(artists, eq(artists.id, earnings.artist))
    .leftJoin(orders, eq(orders.id, earnings.order))
    .where(
      and(artistId ? eq(earnings.artist, artistId) : undefined, kind && eq(earnings.kind, kind)),
    )
    .orderBy(desc(earnings.createdAt), earnings.id)
  return page ? lines.limit(page.limit).offset(page.offset) : lines
}
