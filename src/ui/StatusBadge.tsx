import type { ReactElement } from 'react'
import { STATUS_LABELS, type OrderStatus } from '../../cms/domain/orders/order-moves.ts'
import { Badge, type BadgeTone } from './Badge.tsx'

const TONES: Record<OrderStatus, BadgeTone> = {
  pending: 'outline',
  paid: 'warning',
  in_progress: 'warning',
  completed: 'success',
  cancelled: 'neutral',
}

export function StatusBadge({ status }: { status: OrderStatus }): ReactElement {
  return <Badge tone={TONES[status]}>{STATUS_LABELS[status]}</Badge>
}
