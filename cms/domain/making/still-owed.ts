import type { OrderLine, OrderTerms } from '../catalogue/quote.ts'
import { OPEN_STATUSES, type OrderStatus } from '../orders/order-moves.ts'
import { parcelContents, type SentParcel } from './parcel.ts'
import { owesInstrumental } from './song-states.ts'

interface OwingOrder {
  status: OrderStatus
  lines: OrderLine[]
  terms: OrderTerms
  user?: unknown
  deliveredAt?: string | null
  instrumental?: unknown
  shippingAddress?: unknown
  earlierParcels?: SentParcel[] | null
}

/** What the customer has paid for and not yet been sent. */
export function stillOwed(order: OwingOrder, { shipped }: { shipped: boolean }): string[] {
  if (order.status === 'pending' || order.status === 'cancelled') return []
  const song = order.deliveredAt ? 'Revised song' : 'Song'
  const instrumental = order.lines.filter(({ kind }) => kind === 'instrumental')
  return [
    ...(OPEN_STATUSES.includes(order.status) ? [song] : []),
    ...(owesInstrumental(order) ? instrumental.map(({ name }) => name) : []),
    ...(shipped || !order.shippingAddress ? [] : parcelContents(order)),
  ]
}
