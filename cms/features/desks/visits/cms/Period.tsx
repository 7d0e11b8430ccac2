import { type ReactNode, useState } from 'react'
import { REVENUE_DAYS } from '../../../../domain/desks/morning.ts'
import type { VisitsReport } from '../../../../domain/desks/visits.ts'
import type { Change } from './use-view.ts'

const PERIODS = { 1: 'Today', 7: '7 days', 30: '30 days', 90: '90 days', 365: 'A year' }

interface Props {
  query: URLSearchParams
  change: Change
  shown?: VisitsReport
}

export function Period({ query, change, shown }: Props): ReactNode {
  const [isChoosing, setChoosing] = useState(false)
  const isOwn = isChoosing || query.has('from') || query.has('to')
  const days = query.get('days') ?? String(REVENUE_DAYS)
  const [from, to] = [query.get('from') ?? shown?.from, query.get('to') ?? shown?.to]
  return (
    <div className="visits-period">
      <div role="group" aria-label="Period" className="visits-pills">
        {Object.entries(PERIODS).map(([length, label]) => (
          <button
            key={length}
            type="button"
            aria-pressed={!isOwn && days === length}
            onClick={() => {
              setChoosing(false)
              change({ days: length, from: null, to: null })
            }}
          >
            {label}
          </button>
        ))}
        <button type="button" aria-pressed={isOwn} onClick={() => setChoosing(true)}>
          Other days
        </button>
      </div>
      {isOwn && (
        <form
          key={`${from} ${to}`}
          className="visits-fields visits-pills"
          onSubmit={(event) => {
            event.preventDefault()
            const typed = Object.fromEntries(new FormData(event.currentTarget))
            change({ ...(typed as Record<string, string>), days: null })
          }}
        >
          <label>
            First day
            <input type="date" name="from" required defaultValue={from} max={shown?.today} />
          </label>
          <label>
            Last day
            <input type="date" name="to" required defaultValue={to} max={shown?.today} />
          </label>
          <button type="submit">Show</button>
        </form>
      )}
    </div>
  )
}
