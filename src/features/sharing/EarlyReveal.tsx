import type { ReactElement } from 'react'
import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import { formatDay } from '../../../cms/domain/values/moment.ts'

interface Props {
  order: CustomerOrder
  revealAt: string | null
}

/** Warns of a page that would open before its song is promised. */
export function EarlyReveal({ order: { song, dueAt }, revealAt }: Props): ReactElement | null {
  if (song || !dueAt || !revealAt || new Date(revealAt) >= new Date(dueAt)) return null
  return (
    <p role="status" className="notice notice-warning">
      {`The page would open before the song is due, on ${formatDay(dueAt)}. Until the song is finished, the page says that one is on its way.`}
    </p>
  )
}
