import { type ReactElement, useState } from 'react'
import type { SecurityMetrics } from '../../../cms/domain/desks/security-report.ts'
import { formatMoment } from '../../../cms/domain/values/moment.ts'

type Bar = SecurityMetrics['timeline'][number]

function describe({ events, from }: Bar): string {
  return `${events.toLocaleString('en-US')} ${events === 1 ? 'event' : 'events'} from ${formatMoment(from)}`
}

export function EventChart({ timeline }: { timeline: Bar[] }): ReactElement {
  const [pointedAt, setPointedAt] = useState(-1)
  const most = Math.max(...timeline.map(({ events }) => events))
  const busiest = timeline.findLast(({ events }) => events > 0 && events === most)
  const summary = busiest ? `Busiest: ${describe(busiest)}` : 'All quiet'
  const pointed = timeline[pointedAt]
  return (
    <figure className="card">
      <figcaption className="flex flex-wrap items-baseline justify-between gap-x-4 text-sm max-sm:flex-col">
        <span className="font-semibold">Events over time</span>
        <span className="text-muted">{pointed ? describe(pointed) : summary}</span>
      </figcaption>
      <div
        role="img"
        aria-label={`Bar chart of security events. ${summary}`}
        className="mt-4 flex h-24"
        onPointerLeave={() => setPointedAt(-1)}
      >
        {timeline.map(({ from, events }, at) => (
          <div
            key={from}
            className="flex flex-1 items-end px-px sm:px-0.5"
            onPointerEnter={() => setPointedAt(at)}
          >
            <div
              className={`w-full rounded-t-xs ${events ? 'min-h-1' : 'min-h-0.5'} ${at === pointedAt ? 'bg-brass' : events ? 'bg-accent' : 'bg-line'}`}
              style={{ height: `${(100 * events) / (most || 1)}%` }}
            />
          </div>
        ))}
      </div>
      <p className="mt-2 flex justify-between text-xs text-muted">
        <span>{timeline[0] && formatMoment(timeline[0].from)}</span>
        <span>Now</span>
      </p>
    </figure>
  )
}
