import { isNull, min } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import type { TicketAction } from '../../../domain/desks/order-ticket.ts'
import { mapFigures, type Statement } from '../../../domain/desks/statement.ts'
import { addMonths, monthName } from '../../../domain/values/months.ts'
import type { Seen } from '../../../domain/values/seen.ts'
import { Refusal } from '../../../http/refusal.ts'
import { refuseStale } from '../../../http/refuse-stale.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { catchUp } from '../journal/catch-up.ts'
import { keepClosed } from '../journal/keep-closed.ts'
import { lockJournal } from '../journal/post-journal.ts'
import { journalEntries } from '../journal/tables.ts'
import { addUp, isUnmatchedIn } from './add-up.ts'
import { type Calendar, isIn, monthOf, openPeriod, readCalendar } from './periods.ts'

/** Months close in order, so closing one begins with this one. */
async function firstToClose(
  req: PayloadRequest,
  month: string,
  calendar: Calendar,
): Promise<string> {
  if (calendar.lastClosed) return addMonths(calendar.lastClosed.month, 1)
  const { at } = await onlyRow(
    database(req)
      .select({ at: min(journalEntries.happenedAt) })
      .from(journalEntries)
      .where(isNull(journalEntries.closedIn)),
  )
  return at && monthOf(at, calendar) < month ? monthOf(at, calendar) : month
}

function asSeen(statement: Statement): Seen {
  return { ...mapFigures((name) => statement[name]), owed: statement.owed }
}

function hasEnded({ endsAt }: { endsAt: string }): boolean {
  return Date.parse(endsAt) <= Date.now()
}

export async function closeAction(
  req: PayloadRequest,
  statement: Statement,
  calendar: Calendar,
): Promise<TicketAction | null> {
  if (!hasEnded(statement)) return null
  const { month, awaited, unmatched } = statement
  const first = await firstToClose(req, month, calendar)
  const warnings = [
    'Its figures then never change, and it cannot be opened again. Whatever the shop learns later goes into the next open month.',
    first < month && `This also closes every month since the start of ${monthName(first)}.`,
    awaited + unmatched > 0 && 'It does not yet agree with Stripe, and will say so for good.',
  ]
  return {
    label: `Close ${monthName(month)}`,
    path: `/api/statements/${month}/close`,
    body: { seen: asSeen(statement) },
    primary: true,
    warning: warnings.filter(Boolean).join(' '),
    done: `${monthName(month)} is closed`,
  }
}

/** Safe to repeat. */
export async function closeMonth(outer: PayloadRequest, month: string, seen?: Seen): Promise<void> {
  const before = await readCalendar(outer)
  if (month <= (before.lastClosed?.month ?? '')) return
  const notEnded = new Refusal(409, `${monthName(month)} has not ended, so it cannot be closed.`)
  if (!hasEnded(openPeriod(month, before))) throw notEnded
  const { stripe, journal } = await catchUp(outer)
  if (stripe ?? journal) throw new Refusal(503, `Nothing was closed. ${stripe ?? journal}`)

  await inTransaction(outer, async (req) => {
    await lockJournal(req)
    const calendar = await readCalendar(req)
    let next = await firstToClose(req, month, calendar)
    for (; next <= month; next = addMonths(next, 1)) {
      const period = openPeriod(next, calendar)
      if (!hasEnded(period)) throw notEnded
      const statement = { ...(await addUp(req, period, calendar)), closedAt: new Date().toJSON() }
      refuseStale(next === month ? seen : undefined, asSeen(statement), {
        explain: () =>
          'Meanwhile the figures have changed, so nothing was closed. Please check them, and try again.',
      })
      await keepClosed(req, statement, { entries: isIn(period), unmatched: isUnmatchedIn(period) })
      await recordAudit(req, 'statement.close', `Closed ${monthName(next)}`)
      calendar.lastClosed = statement
    }
  })
}
