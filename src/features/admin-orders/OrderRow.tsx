import type { ReactElement } from 'react'
import type { FoundOrder } from '../../../cms/domain/desks/order-search.ts'
import { OPEN_STATUSES } from '../../../cms/domain/orders/order-moves.ts'
import { formatMoment } from '../../../cms/domain/values/moment.ts'
import { formatMoney } from '../../../cms/domain/values/money.ts'
import { Badge } from '../../ui/Badge.tsx'
import { Button } from '../../ui/Button.tsx'
import { StatusBadge } from '../../ui/StatusBadge.tsx'

export function OrderRow({
  order,
  timeZone,
  mayUpload,
  onOpen,
}: {
  order: FoundOrder
  timeZone: string | null
  mayUpload: boolean
  onOpen: () => void
}): ReactElement {
  const open = OPEN_STATUSES.includes(order.status)
  return (
    <li className="card grid items-center gap-x-6 gap-y-3 p-4 wrap-anywhere md:grid-cols-[1.3fr_1.2fr_1.1fr_9.5rem]">
      <div>
        <h2 className="font-display text-lg">
          <bdi>{order.recipientName}</bdi>
        </h2>
        <p className="text-sm text-muted">{`${order.number} · ${order.occasion}`}</p>
        <p className="text-sm text-muted">{`${order.packageName} · ${formatMoney(order.totalPrice, order.currency)}`}</p>
      </div>
      <div>
        <p>
          <bdi>{order.customer?.fullName ?? 'Account deleted'}</bdi>
        </p>
        <p className="text-sm text-muted">{order.customer?.email}</p>
      </div>
      <div>
        <p className="flex flex-wrap gap-2">
          <StatusBadge status={order.status} />
          {open && order.rush && <Badge tone="outline">Rush</Badge>}
          {order.late && <Badge tone="danger">Past due</Badge>}
        </p>
        <p className="mt-1 text-sm text-muted">
          {open && order.dueAt
            ? `Due ${formatMoment(order.dueAt, timeZone)}`
            : `Ordered ${formatMoment(order.createdAt, timeZone)}`}
        </p>
      </div>
      <Button variant={open ? 'primary' : 'secondary'} size="sm" onClick={onOpen}>
        {open && mayUpload ? 'Upload song' : 'View details'}
        <span className="sr-only">{` of order ${order.number}`}</span>
      </Button>
    </li>
  )
}
