import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import {
  FIGURE_NAMES,
  FIGURES,
  type Figures,
  netAtStripe,
  type Statement,
  type StatementRow,
} from '../../../domain/desks/statement.ts'
import { wallClocks } from '../../../domain/values/moment.ts'
import { monthName } from '../../../domain/values/months.ts'
import { timeZoneLabel } from '../../../domain/values/time-zone.ts'
import { sendCsv } from '../../../http/send-csv.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { journalEntries } from '../journal/tables.ts'
import { isIn } from './periods.ts'
import { readOwed, readUnmatched } from './read-rows.ts'
import { withStatement } from './read-statement.ts'

const BATCH = 500

type Row = Partial<Figures & Omit<StatementRow, 'id' | 'currency'>> & {
  /** Only the rows of the kind `Entry` are to be added up. */
  kind: string
  currency?: string | null
  awaited?: boolean
  owed?: number
}

function units(cents: number | undefined): number | undefined {
  return cents === undefined ? undefined : cents / 100
}

function totalRows(statement: Statement): Row[] {
  const { month, closedAt, owed, owedBefore, otherCurrencies, awaited, ...own } = statement
  const label = `${monthName(month)}, ${closedAt ? 'closed' : 'not closed'}`
  return [
    { ...own, kind: 'Total', label, owed },
    ...otherCurrencies.map((totals) => ({ ...totals, kind: 'Total', label })),
    { kind: 'Brought forward', owed: owedBefore },
  ]
}

/** One table: the totals, every entry behind them, each artist's balance, and what only Stripe has. */
export function exportStatement(outer: PayloadRequest, month: string): Promise<Response> {
  return withStatement(outer, month, async (req, { statement, period, backlog }) => {
    const entries = await database(req)
      .select()
      .from(journalEntries)
      .where(isIn(period))
      .orderBy(journalEntries.happenedAt, journalEntries.id)
    const owed = await readOwed(req, period, statement.currency)
    const notices = [backlog.journal ?? [], backlog.stripe ?? []].flat()
    const rows: Row[] = [
      ...totalRows(statement),
      ...notices.map((label) => ({ kind: 'Notice', label })),
      ...entries.map((entry) => ({ ...entry, kind: 'Entry' })),
      ...owed.map(({ label, amount }) => ({ kind: 'Balance', artistName: label, owed: amount })),
      ...(await readUnmatched(req, period)).map((row) => ({ ...row, kind: 'Only at Stripe' })),
    ]
    await recordAudit(req, 'statement.export', `Statement exported: ${monthName(month)}`)

    const wallClock = wallClocks(period.timeZone)
    const figures = FIGURE_NAMES.map((name) => [
      FIGURES[name].label,
      (row: Row) => units(row[name]),
    ])
    return sendCsv<Row>(
      `statement-${month}.csv`,
      {
        Row: ({ kind }) => kind,
        [`Date (${timeZoneLabel(period.timeZone)})`]: ({ happenedAt }) =>
          happenedAt && wallClock(happenedAt),
        What: ({ label }) => label,
        Order: ({ orderNumber }) => orderNumber,
        Artist: ({ artistName }) => artistName,
        Currency: ({ currency }) => (currency ?? statement.currency).toUpperCase(),
        ...Object.fromEntries(figures),
        'Net at Stripe': (row) => units(row.sales === undefined ? row.amount : netAtStripe(row)),
        'Owed to artists': (row) => units(row.owed),
        Reference: ({ reference }) => reference,
        "Stripe's id": ({ stripeId }) => stripeId,
        'Balance transaction': (row) => (row.awaited ? 'Not yet confirmed' : row.transactionId),
      },
      Array.from({ length: Math.ceil(rows.length / BATCH) }, (_, index) =>
        rows.slice(index * BATCH, (index + 1) * BATCH),
      ),
    )
  })
}
