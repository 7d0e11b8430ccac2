import { and, desc, eq, gte, isNull, lt, lte, or, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PgColumn } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import { mapFigures, type Statement, totalsOf } from '../../../domain/desks/statement.ts'
import { plainDay } from '../../../domain/values/moment.ts'
import { addMonths } from '../../../domain/values/months.ts'
import { momentAt } from '../../../domain/values/wall-clock.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { closedMonths, journalEntries } from '../journal/tables.ts'

/** What decides where the months begin and end. */
export interface Calendar {
  timeZone: string
  lastClosed?: Statement
}

export interface Period extends Pick<Statement, 'month' | 'timeZone' | 'startsAt' | 'endsAt'> {
  closed?: Statement
  /** It follows a closed month, and so takes whatever came too late for those. */
  isFirstOpen: boolean
}

export async function readCalendar(req: PayloadRequest): Promise<Calendar> {
  const [last] = await database(req)
    .select()
    .from(closedMonths)
    .orderBy(desc(closedMonths.month))
    .limit(1)
  return { timeZone: (await shopTimeZone(req)) ?? 'UTC', lastClosed: last?.statement }
}

export function monthOf(moment: Date | string, { timeZone }: Calendar): string {
  return plainDay(moment, timeZone).slice(0, 7)
}

/** After a move to a zone further west, the calendar may still show a month that is closed. */
export function currentMonth(calendar: Calendar): string {
  const [month, closed] = [monthOf(new Date(), calendar), calendar.lastClosed?.month]
  return closed && closed >= month ? addMonths(closed, 1) : month
}

/** The first open month begins where the last closed one ended, whatever the zone is now. */
export function openPeriod(month: string, { timeZone, lastClosed }: Calendar): Period {
  const startOf = (which: string): string => String(momentAt(`${which}-01`, '00:00', timeZone))
  const isFirstOpen = lastClosed?.month === addMonths(month, -1)
  const startsAt = isFirstOpen ? lastClosed.endsAt : startOf(month)
  return { month, timeZone, startsAt, endsAt: startOf(addMonths(month, 1)), isFirstOpen }
}

/** A month before the first that was closed held nothing, and counts as closed with it. */
function emptyBefore({ timeZone, currency, closedAt }: Statement, month: string): Statement {
  const { startsAt, endsAt } = openPeriod(month, { timeZone })
  return {
    ...{ month, timeZone, startsAt, endsAt, closedAt },
    ...totalsOf(
      currency,
      mapFigures(() => 0),
    ),
    ...{ owedBefore: 0, owed: 0, otherCurrencies: [], awaited: 0, unmatched: 0, late: 0 },
  }
}

export async function readPeriod(
  req: PayloadRequest,
  month: string,
  calendar: Calendar,
): Promise<Period> {
  if (month > (calendar.lastClosed?.month ?? '')) return openPeriod(month, calendar)
  const { statement } = await onlyRow(
    database(req)
      .select()
      .from(closedMonths)
      .where(gte(closedMonths.month, month))
      .orderBy(closedMonths.month)
      .limit(1),
  )
  const closed = statement.month === month ? statement : emptyBefore(statement, month)
  return { ...closed, closed, isFirstOpen: false }
}

/** Matches the rows of the journal, or of Stripe's transactions, that belong to the period. */
export function isIn(
  { month, startsAt, endsAt, closed, isFirstOpen }: Period,
  { closedIn, happenedAt }: Record<'closedIn' | 'happenedAt', PgColumn> = journalEntries,
): SQL | undefined {
  if (closed) return eq(closedIn, month)
  const isNotEarlier = isFirstOpen ? undefined : gte(happenedAt, startsAt)
  return and(isNull(closedIn), isNotEarlier, lt(happenedAt, endsAt))
}

/** Matches the entries of the period and of all before it. */
export function isUpTo({ month, endsAt, closed }: Period): SQL | undefined {
  const { closedIn, happenedAt } = journalEntries
  return or(
    lte(closedIn, month),
    closed ? undefined : and(isNull(closedIn), lt(happenedAt, endsAt)),
  )
}
