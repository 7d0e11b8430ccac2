import type { ReactElement } from 'react'
import { formatMoment } from '../../../cms/domain/values/moment.ts'

export function Moment({ time }: { time: string }): ReactElement {
  return (
    <time dateTime={time} className="text-sm whitespace-nowrap text-muted">
      {formatMoment(time)}
    </time>
  )
}
