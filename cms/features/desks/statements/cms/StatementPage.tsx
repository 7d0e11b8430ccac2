'use client'

import { Link } from '@payloadcms/ui'
import { useSearchParams } from 'next/navigation.js'
import type { ReactNode } from 'react'
import { useQuery } from '../../../../browser/use-query.ts'
import {
  LIST_LABELS,
  type StatementList,
  type StatementPage as Page,
} from '../../../../domain/desks/statement.ts'
import { formatDate } from '../../../../domain/values/moment.ts'
import { addMonths, isMonth, monthName } from '../../../../domain/values/months.ts'
import { timeZoneLabel } from '../../../../domain/values/time-zone.ts'
import { LoadFailed } from '../../../platform/cms-look/LoadFailed.tsx'
import { TicketActions } from '../../../platform/cms-look/TicketActions.tsx'
import '../../../platform/cms-look/books.css'
import '../../../platform/cms-look/ticket.css'
import { Agreement } from './Agreement.tsx'
import { Rows } from './Rows.tsx'
import { Sheets } from './Sheets.tsx'
import { statementLink } from './statement-link.ts'
import './statement.css'

function stateOf({ closedAt, close, timeZone }: Page): string {
  if (closedAt) return `Closed on ${formatDate(closedAt, timeZone)}`
  return close ? 'Ended, and not closed yet' : 'Still running'
}

function Month({ month, current }: { month: string; current: string }): ReactNode {
  const query = useQuery<Page>(`/api/statements/${month}`)
  const page = query.current ? query.data : undefined
  const [before, after] = [addMonths(month, -1), addMonths(month, 1)]
  return (
    <>
      <header>
        <div>
          <h1>{monthName(month)}</h1>
          <p>{page ? `${stateOf(page)} · ${timeZoneLabel(page.timeZone)}` : 'Adding up…'}</p>
        </div>
        <nav className="books-links" aria-label="Months">
          <Link href={statementLink(before)} prefetch={false}>
            ← {monthName(before)}
          </Link>
          {month < current && (
            <Link href={statementLink(after)} prefetch={false}>
              {monthName(after)} →
            </Link>
          )}
        </nav>
      </header>
      {query.failed && <LoadFailed what="the statement" onRetry={query.reload} />}
      {page && (
        <>
          <Agreement page={page} />
          {page.close && <TicketActions key={month} actions={[page.close]} onDone={query.reload} />}
          <Sheets page={page} />
          <p className="books-links">
            <a href={`/api/statements/${month}?format=csv`} download>
              Download the statement (CSV)
            </a>
            <Link href={statementLink(month, 'all')} prefetch={false}>
              See every entry
            </Link>
          </p>
        </>
      )}
    </>
  )
}

/** `?month=` chooses the month, and `?list=` opens the rows behind one of its figures. */
export function StatementPage(): ReactNode {
  const query = useSearchParams()
  const { data, failed, reload } = useQuery<{ current: string }>('/api/statements')
  if (failed) return <LoadFailed what="the statement" onRetry={reload} />
  if (!data) return <p className="books">Loading…</p>

  const [asked, list, currency] = ['month', 'list', 'currency'].map((name) => query.get(name))
  const month = isMonth(asked) ? asked : data.current
  return (
    <div className="books">
      {list && Object.hasOwn(LIST_LABELS, list) ? (
        <Rows key={String(query)} month={month} list={list as StatementList} currency={currency} />
      ) : (
        <Month month={month} current={data.current} />
      )}
    </div>
  )
}
