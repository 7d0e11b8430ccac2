import { RefreshCw } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import {
  DEFAULT_TIME_RANGE,
  TIME_RANGES,
  type TimeRange,
} from '../../../cms/domain/desks/security-report.ts'
import { Button } from '../../ui/Button.tsx'
import { SelectField } from '../../ui/SelectField.tsx'
import { AlertTabs } from './AlertTabs.tsx'
import { EventChart } from './EventChart.tsx'
import { SummaryCards } from './SummaryCards.tsx'
import { useSecurityReport, type Selection } from './use-security-report.ts'

const RANGE_LABELS = Object.fromEntries(
  Object.entries(TIME_RANGES).map(([range, { label }]) => [range, label]),
)

/** The mail about a blocked order asks for a range that still holds it days later. */
function firstSelection(): Selection {
  const asked = new URLSearchParams(location.search).get('range') ?? ''
  return {
    timeRange: Object.hasOwn(TIME_RANGES, asked) ? (asked as TimeRange) : DEFAULT_TIME_RANGE,
    page: 1,
  }
}

function SummarySkeleton(): ReactElement {
  return (
    <div
      role="status"
      aria-label="Loading security data"
      className="grid grid-cols-2 gap-3 lg:grid-cols-4 lg:gap-4"
    >
      {[1, 2, 3, 4].map((card) => (
        <div key={card} className="skeleton h-40" />
      ))}
      <div className="skeleton col-span-full h-52" />
    </div>
  )
}

export function SecurityDashboard(): ReactElement {
  const [selection, setSelection] = useState(firstSelection)
  const { report, loading } = useSecurityReport(selection)
  const select = (change: Partial<Selection>): void =>
    setSelection((current) => ({ ...current, announce: false, ...change }))

  return (
    <>
      <header className="mb-8 flex flex-wrap items-end justify-between gap-6">
        <div>
          <h1 className="title-lg">Security Dashboard</h1>
          <p className="lede mt-2">Advanced monitoring and threat detection</p>
        </div>
        <div className="flex items-end gap-3 max-sm:w-full">
          <SelectField
            label="Time range"
            className="grow sm:w-48"
            options={RANGE_LABELS}
            value={selection.timeRange}
            onChange={({ target }) => select({ timeRange: target.value as TimeRange, page: 1 })}
          />
          <Button
            variant="secondary"
            aria-busy={loading}
            onClick={() => select({ announce: true })}
          >
            <RefreshCw aria-hidden /> Refresh
          </Button>
        </div>
      </header>
      {report || loading ? (
        <>
          {report ? (
            <div className="grid gap-3 lg:gap-4">
              <SummaryCards metrics={report.metrics} />
              <EventChart timeline={report.metrics.timeline} />
            </div>
          ) : (
            <SummarySkeleton />
          )}
          <AlertTabs report={report} selection={selection} select={select} />
        </>
      ) : (
        <div className="empty">
          <p>The shop did not answer, so there is nothing to show yet.</p>
          <Button onClick={() => select({})}>Try again</Button>
        </div>
      )}
    </>
  )
}
