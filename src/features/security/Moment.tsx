import type { ReactElement } from 'react'

const format = new Intl.DateTimeFormat('en-US', {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
})

/** In the reader's own time zone. */
export function formatMoment(time: string): string {
  return format.format(new Date(time))
}

export function Moment({ time }: { time: string }): ReactElement {
  return (
    <time dateTime={time} className="text-sm whitespace-nowrap text-muted">
      {formatMoment(time)}
    </time>
  )
}
