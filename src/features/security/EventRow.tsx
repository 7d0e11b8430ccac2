import type { ReactElement } from 'react'
import { SECURITY_EVENT_LABELS } from '../../../cms/domain/accounts/security-events.ts'
import type { SecurityEvent } from '../../../cms/domain/desks/security-report.ts'
import { Badge } from '../../ui/Badge.tsx'
import { Moment } from './Moment.tsx'

export function EventRow({ event }: { event: SecurityEvent }): ReactElement {
  return (
    <li className="grid grid-cols-[1fr_auto] items-baseline gap-x-4 gap-y-1 py-3.5 md:grid-cols-[17rem_1fr_auto]">
      <p className="font-semibold">
        {SECURITY_EVENT_LABELS[event.eventType]}{' '}
        {event.times > 1 && <Badge>{`${event.times.toLocaleString('en-US')} times`}</Badge>}
      </p>
      <p className="text-sm wrap-anywhere text-muted max-md:order-last max-md:col-span-2">
        <span className="font-mono text-ink">{event.ipAddress}</span>
        {event.accountEmail && ` · ${event.accountEmail}`}
      </p>
      <Moment time={event.createdAt} />
    </li>
  )
}
