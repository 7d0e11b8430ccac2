import { gt, sum } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import type { Statement, StatementPage } from '../../../domain/desks/statement.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { type Backlog, catchUp } from '../journal/catch-up.ts'
import { lockJournal } from '../journal/post-journal.ts'
import { addUp } from './add-up.ts'
import { closeAction } from './close-month.ts'
import { type Calendar, type Period, readCalendar, readPeriod } from './periods.ts'

interface Books {
  statement: Statement
  period: Period
  calendar: Calendar
  backlog: Backlog
}

/** Runs `read` while the books stand still, after bringing an open month's up to date. */
export async function withStatement<Result>(
  outer: PayloadRequest,
  month: string,
  read: (req: PayloadRequest, books: Books) => Promise<Result>,
): Promise<Result> {
  const isOpen = month > ((await readCalendar(outer)).lastClosed?.month ?? '')
  const backlog = isOpen ? await catchUp(outer) : {}
  return inTransaction(outer, async (req) => {
    await lockJournal(req)
    const calendar = await readCalendar(req)
    const period = await readPeriod(req, month, calendar)
    const statement = period.closed ?? (await addUp(req, period, calendar))
    return read(req, { statement, period, calendar, backlog })
  })
}

async function owedToCustomers(req: PayloadRequest): Promise<number> {
  const all = database(req)
    .select({ owed: sum(orders.amountOwed) })
    .from(orders)
    .where(gt(orders.amountOwed, 0))
  return Number((await onlyRow(all)).owed)
}

export function readStatement(outer: PayloadRequest, month: string): Promise<StatementPage> {
  return withStatement(outer, month, async (req, { statement, calendar, backlog }) => {
    if (statement.closedAt) return { ...statement, notices: [], owedToCustomers: null, close: null }
    return {
      ...statement,
      notices: [backlog.journal ?? [], backlog.stripe ?? []].flat(),
      owedToCustomers: await owedToCustomers(req),
      close: await closeAction(req, statement, calendar),
    }
  })
}
