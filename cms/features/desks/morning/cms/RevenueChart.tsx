import type { ReactNode } from 'react'
import type { RevenueDay } from '../../../../domain/desks/morning.ts'
import { formatMoney } from '../../../../domain/values/money.ts'
import { timeZoneLabel } from '../../../../domain/values/time-zone.ts'

function dayName({ day }: RevenueDay): string {
  return new Date(day).toLocaleDateString('en-US', {
    month: 'short',
    day: 'numeric',
    timeZone: 'UTC',
  })
}

function takings({ cents, orders }: Omit<RevenueDay, 'day'>): string {
  return `${formatMoney(cents)} from ${orders.toLocaleString('en-US')} ${orders === 1 ? 'order' : 'orders'}`
}

export function RevenueChart({
  days,
  timeZone,
}: {
  days: RevenueDay[]
  timeZone: string
}): ReactNode {
  const sum = (field: 'cents' | 'orders'): number =>
    days.reduce((total, day) => total + day[field], 0)
  const best = Math.max(...days.map(({ cents }) => cents))
  return (
    <figure className="morning-revenue" aria-labelledby="revenue-heading">
      <figcaption>
        <h2 id="revenue-heading">Revenue, last {days.length} days</h2>
        <strong>{takings({ cents: sum('cents'), orders: sum('orders') })}</strong>
      </figcaption>
      <small>Best day: {formatMoney(best)}</small>
      <div className="morning-bars">
        {days.map((day, index) => {
          const words = `${dayName(day)}: ${takings(day)}`
          return (
            <div key={day.day} role="img" aria-label={words} title={words}>
              <span style={{ height: `${best && (100 * day.cents) / best}%` }} />
              {(days.length - index) % 7 === 1 && <small>{dayName(day)}</small>}
            </div>
          )
        })}
      </div>
      <small>
        By day of payment ({timeZoneLabel(timeZone)}), after discounts, refunds and lost disputes,
        and before fees and the artists&apos; shares.
      </small>
    </figure>
  )
}
