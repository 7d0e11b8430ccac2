import { and, desc, eq, isNotNull, ne, sql, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import {
  type Figure,
  FIGURES,
  netAtStripe,
  type StatementList,
  type StatementRow,
  type StatementRows,
} from '../../../domain/desks/statement.ts'
import { pageOf } from '../../../http/paging.ts'
import { readCurrency } from '../../platform/shop-settings/read-shop-settings.ts'
import { journalEntries, stripeTransactions } from '../journal/tables.ts'
import { isInCurrency, isLateIn, isUnmatchedIn, owedToArtists } from './add-up.ts'
import { isIn, isUpTo, type Period, readCalendar, readPeriod } from './periods.ts'

const ROWS_A_PAGE = 50

interface Wanted {
  list: StatementList
  /** Of a figure. Left out, it is the statement's own. */
  currency?: string
  page: number
}

function isFigure(list: StatementList): list is Figure {
  return list in FIGURES
}

export async function readOwed(
  req: PayloadRequest,
  period: Period,
  currency: string,
): Promise<StatementRow[]> {
  const { artistId, artistName, id } = journalEntries
  const rows = await database(req)
    .select({
      id: sql<string>`${artistId}`,
      label: sql<string>`(array_agg(${artistName} order by ${id} desc))[1]`,
      amount: owedToArtists,
    })
    .from(journalEntries)
    .where(and(isUpTo(period), isNotNull(artistId), isInCurrency(currency)))
    .groupBy(artistId)
    .having(ne(owedToArtists, 0))
    .orderBy(desc(owedToArtists), artistId)
  return rows.map((row) => ({ ...row, currency }))
}

export async function readUnmatched(req: PayloadRequest, period: Period): Promise<StatementRow[]> {
  const rows = await database(req)
    .select()
    .from(stripeTransactions)
    .where(isUnmatchedIn(period))
    .orderBy(stripeTransactions.happenedAt, stripeTransactions.id)
  return rows.map(({ id, type, amount, fee, currency, happenedAt, sourceId }) => ({
    ...{ id, currency, happenedAt },
    label: type.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase()),
    amount: amount - fee,
    stripeId: sourceId,
    transactionId: id,
  }))
}

function isListed(period: Period, { list, currency }: Wanted, ours: string): SQL | undefined {
  if (list === 'awaited') return eq(journalEntries.awaited, true)
  if (list === 'late') return isLateIn(period)
  if (!isFigure(list)) return undefined
  const isWanted = eq(sql`coalesce(${journalEntries.currency}, ${ours})`, currency ?? ours)
  return and(ne(journalEntries[list], 0), isWanted)
}

/** The rows behind one figure of a statement, oldest first. They add up to it. */
export async function readRows(
  req: PayloadRequest,
  month: string,
  wanted: Wanted,
): Promise<StatementRows> {
  const { list } = wanted
  const period = await readPeriod(req, month, await readCalendar(req))
  const ours = period.closed?.currency ?? (await readCurrency(req))
  const isWanted = and(isIn(period), isListed(period, wanted, ours))
  const whole =
    list === 'owed'
      ? await readOwed(req, period, ours)
      : list === 'unmatched' && (await readUnmatched(req, period))
  const totalRows = whole ? whole.length : await database(req).$count(journalEntries, isWanted)
  const paging = pageOf(totalRows, ROWS_A_PAGE, wanted.page)
  const offset = (paging.page - 1) * ROWS_A_PAGE
  const about = { totalRows, ...paging, timeZone: period.timeZone }
  if (whole) return { rows: whole.slice(offset, offset + ROWS_A_PAGE), ...about }

  const entries = await database(req)
    .select()
    .from(journalEntries)
    .where(isWanted)
    .orderBy(journalEntries.happenedAt, journalEntries.id)
    .limit(ROWS_A_PAGE)
    .offset(offset)
  const rows = entries.map((entry): StatementRow => {
    const { label, happenedAt, orderId, orderNumber, artistName, reference } = entry
    const inAll = netAtStripe(entry) - entry.repaid + entry.earnings - entry.payouts
    return {
      ...{ label, happenedAt, orderId, orderNumber, artistName, reference },
      id: String(entry.id),
      amount: isFigure(list) ? entry[list] : inAll,
      currency: entry.currency ?? ours,
      stripeId: entry.stripeId,
      transactionId: entry.transactionId,
    }
  })
  return { rows, ...about }
}
