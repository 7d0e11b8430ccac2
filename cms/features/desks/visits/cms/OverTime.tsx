import { type ReactNode, useState } from 'react'
import type { Figures, VisitsReport } from '../../../../domain/desks/visits.ts'
import { formatMoney, groupDigits } from '../../../../domain/values/money.ts'
import { dayName } from './wording.ts'

/** A longer period is drawn by the week. */
const MOST_DAILY_BARS = 92
const MOST_LABELS = 5

const NAMES: Record<keyof Figures, string> = {
  visits: 'Visits',
  began: 'Chose it',
  checkouts: 'Checkouts',
  payments: 'Paid orders',
  cents: 'Revenue',
}

interface Bar {
  first: string
  last: string
  value: number
}

/** Weeks are counted back from the last day, so that the newest bar is a whole one. */
function barsOf(days: VisitsReport['days'], figure: keyof Figures, length: number): Bar[] {
  const bars: Bar[] = []
  for (let end = days.length; end > 0; end -= length) {
    const part = days.slice(Math.max(0, end - length), end)
    const value = part.reduce((sum, day) => sum + day[figure], 0)
    bars.unshift({ first: `${part[0]?.day}`, last: `${part.at(-1)?.day}`, value })
  }
  return bars
}

function write(figure: keyof Figures, value: number): string {
  return figure === 'cents' ? formatMoney(value) : groupDigits(value)
}

interface Props {
  report: VisitsReport
  entry: 'visits' | 'began'
}

/** The period's four totals. Each is a button that draws itself over time. */
export function OverTime({ report: { days, totals }, entry }: Props): ReactNode {
  const figures = [entry, 'checkouts', 'payments', 'cents'] as const
  const [chosen, choose] = useState(0)
  const figure = figures[chosen] ?? entry
  const unit = days.length > MOST_DAILY_BARS ? 'week' : 'day'
  const bars = barsOf(days, figure, unit === 'week' ? 7 : 1)
  const best = Math.max(...bars.map(({ value }) => value))
  const labelEvery = Math.ceil(bars.length / MOST_LABELS)
  return (
    <section className="books-card" aria-label="Over time">
      <div className="visits-totals">
        {figures.map((each, index) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === figure}
            onClick={() => choose(index)}
          >
            {NAMES[each]} <strong>{write(each, totals[each])}</strong>
          </button>
        ))}
      </div>
      {bars.length > 1 && (
        <>
          <small>
            {NAMES[figure]}, by {unit}. Best {unit}: {write(figure, best)}
          </small>
          <div className="morning-bars">
            {bars.map(({ first, last, value }, index) => {
              const when = first === last ? dayName(last) : `${dayName(first)} to ${dayName(last)}`
              const words = `${when}: ${write(figure, value)}`
              const isLabelled =
                (bars.length - 1 - index) % labelEvery === 0 && index >= labelEvery / 2 - 1
              return (
                <div key={first} role="img" aria-label={words} title={words}>
                  <span style={{ height: `${best && (100 * value) / best}%` }} />
                  {isLabelled && <small>{dayName(last)}</small>}
                </div>
              )
            })}
          </div>
        </>
      )}
    </section>
  )
}
