'use client'

import { type ReactNode, useState } from 'react'
import { useQuery } from '../../../../browser/use-query.ts'
import type { PayoutRun, RecordedPayout } from '../../../../domain/making/payouts.ts'
import { LoadFailed } from '../../../platform/cms-look/LoadFailed.tsx'
import { PageButtons, type Paging } from '../../../platform/cms-look/PageButtons.tsx'
import '../../../platform/cms-look/books.css'
import '../../../platform/cms-look/ticket.css'
import { type Due, NextRun } from './NextRun.tsx'
import { PayoutList, Run } from './PastPayouts.tsx'

export function PayoutsPage(): ReactNode {
  const [runsPage, setRunsPage] = useState(1)
  const [singlePage, setSinglePage] = useState(1)
  const due = useQuery<Due>('/api/payouts/due')
  const runs = useQuery<Paging & { runs: PayoutRun[] }>(`/api/payout-runs?page=${runsPage}`)
  const single = useQuery<Paging & { payouts: RecordedPayout[] }>(
    `/api/payouts/single?page=${singlePage}`,
  )
  // As in the statement, so that a payout has the same day in both.
  const timeZone = due.data?.timeZone ?? 'UTC'
  const queries = [due, runs, single]
  const reload = (): void => queries.forEach((query) => query.reload())

  function showNewRun(): void {
    setRunsPage(1)
    reload()
  }

  return (
    <div className="books">
      <header>
        <div>
          <h1>Pay artists</h1>
          <p>One run records what everyone is owed, and makes the files for PayPal and Wise.</p>
        </div>
        <a href="/cms/collections/earnings">See the ledger</a>
      </header>
      {queries.some(({ failed }) => failed) && <LoadFailed what="the payouts" onRetry={reload} />}
      {due.data ? <NextRun due={due.data} onDone={showNewRun} /> : !due.failed && <p>Loading…</p>}
      {runs.data && runs.data.runs.length > 0 && (
        <>
          <h2>Runs</h2>
          {runs.data.runs.map((run) => (
            <Run key={run.id} run={run} timeZone={timeZone} onDone={reload} />
          ))}
          <PageButtons of="runs" paging={runs.data} onChange={setRunsPage} />
        </>
      )}
      {single.data && single.data.payouts.length > 0 && (
        <section className="books-card" aria-label="Recorded one by one">
          <h2>Recorded one by one</h2>
          <PayoutList payouts={single.data.payouts} timeZone={timeZone} onDone={reload} />
          <PageButtons of="payouts" paging={single.data} onChange={setSinglePage} />
        </section>
      )}
    </div>
  )
}
