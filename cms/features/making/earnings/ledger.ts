import { sql } from '@payloadcms/db-postgres'
import { and, desc, eq, inArray, not, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, onlyRow, subquery } from '../../../adapters/database.ts'
import { artists, earnings, orders, shop_settings } from '../../../db-schema.ts'
import {
  type ArtistBalance,
  type LedgerLine,
  PAYOUT_KINDS,
} from '../../../domain/making/earnings.ts'
import { lockName } from '../../../http/transaction.ts'
import type { Earning, Order } from '../../../payload-types.ts'

/** Held by whatever records or voids a payout, so that no two pay the same debt. */
export function lockPayouts(req: PayloadRequest): Promise<void> {
  return lockName(req, 'payouts')
}

export const isPayoutLine = inArray(earnings.kind, PAYOUT_KINDS)

const ours = sql<string>`(select ${shop_settings.currency}::text from ${shop_settings})`

/** Leaves out the test money from before a change of the shop's currency. */
const isInShopCurrency = eq(earnings.currency, ours)

function currencyOf(orderId: string): SQL<string> {
  return sql`(${subquery.select({ currency: orders.currency }).from(orders).where(eq(orders.id, orderId))})`
}

/** Gives the line's id. Unless it names a currency, it has its order's, or else the shop's. */
export async function addLine(
  req: PayloadRequest,
  line: Omit<typeof earnings.$inferInsert, 'id' | 'createdAt' | 'updatedAt'>,
): Promise<string> {
  const currency = line.currency ?? (line.order ? currencyOf(line.order) : ours)
  const added = database(req)
    .insert(earnings)
    .values({ ...line, currency })
    .returning({ id: earnings.id })
  return (await onlyRow(added)).id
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
      earned: total(not(isPayoutLine)),
      paidOut: sql<number>`-${total(isPayoutLine)}`,
    })
    .from(earnings)
    .innerJoin(artists, eq(artists.id, earnings.artist))
    .where(and(id ? eq(earnings.artist, id) : undefined, isInShopCurrency))
    .groupBy(artists.id)
    .orderBy(desc(owed), artists.name)
}

interface LineFilter {
  artistId?: string
  where?: SQL
  page?: { limit: number; offset: number }
}

/** Newest first. */
export function readLines(
  req: PayloadRequest,
  { artistId, where, page }: LineFilter,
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
    .where(and(artistId ? eq(earnings.artist, artistId) : undefined, isInShopCurrency, where))
    .orderBy(desc(earnings.createdAt), earnings.id)
  return page ? lines.limit(page.limit).offset(page.offset) : lines
}
