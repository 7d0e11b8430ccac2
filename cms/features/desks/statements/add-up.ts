import {
  and,
  count,
  eq,
  isNotNull,
  isNull,
  lt,
  not,
  or,
  sql,
  type SQL,
} from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import { mapFigures, type Statement, totalsOf } from '../../../domain/desks/statement.ts'
import { readCurrency } from '../../platform/shop-settings/read-shop-settings.ts'
import { journalEntries, stripeTransactions } from '../journal/tables.ts'
import { type Calendar, isIn, type Period } from './periods.ts'

export const owedToArtists =
  sql`coalesce(sum(${journalEntries.earnings} - ${journalEntries.payouts}), 0)`.mapWith(Number)

export function isInCurrency(currency: string): SQL {
  return eq(sql`coalesce(${journalEntries.currency}, ${currency})`, currency)
}

/** Matches what Stripe shows in the period and the shop does not. A closed month keeps its own. */
export function isUnmatchedIn(period: Period): SQL | undefined {
  const isUnmatched = period.closed ? undefined : not(stripeTransactions.matched)
  return and(isIn(period, stripeTransactions), isUnmatched)
}

export function isLateIn({ startsAt }: Period): SQL {
  return lt(journalEntries.happenedAt, startsAt)
}

/** An open month's statement, from the journal as it stands. */
export async function addUp(
  req: PayloadRequest,
  period: Period,
  { lastClosed }: Calendar,
): Promise<Statement> {
  const { month, timeZone, startsAt, endsAt } = period
  const ours = await readCurrency(req)
  const sums = await database(req)
    .select({
      currency: sql<string>`coalesce(${journalEntries.currency}, ${ours})`,
      figures: mapFigures((name) => sql`sum(${journalEntries[name]})`.mapWith(Number)),
      awaited: count(sql`nullif(${journalEntries.awaited}, false)`),
      late: count(sql`nullif(${isLateIn(period)}, false)`),
    })
    .from(journalEntries)
    .where(isIn(period))
    .groupBy(sql`1`)
    .orderBy(sql`1`)
  const carried = lastClosed?.currency === ours ? lastClosed : null
  const isStillOpen = and(isNull(journalEntries.closedIn), lt(journalEntries.happenedAt, endsAt))
  const upToItsEnd = await onlyRow(
    database(req)
      .select({ owed: owedToArtists })
      .from(journalEntries)
      .where(
        and(
          isInCurrency(ours),
          carried ? isStillOpen : or(isStillOpen, isNotNull(journalEntries.closedIn)),
        ),
      ),
  )
  const own = sums.find(({ currency }) => currency === ours)
  const totals = totalsOf(ours, own?.figures ?? mapFigures(() => 0))
  const owed = (carried?.owed ?? 0) + upToItsEnd.owed
  return {
    ...{ month, timeZone, startsAt, endsAt, closedAt: null },
    ...totals,
    owedBefore: owed - totals.earnings + totals.payouts,
    owed,
    otherCurrencies: sums
      .filter((each) => each !== own)
      .map(({ currency, figures }) => totalsOf(currency, figures)),
    awaited: sums.reduce((sum, { awaited }) => sum + awaited, 0),
    unmatched: await database(req).$count(stripeTransactions, isUnmatchedIn(period)),
    late: sums.reduce((sum, { late }) => sum + late, 0),
  }
}
