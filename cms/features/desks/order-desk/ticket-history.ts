import type { PayloadRequest } from 'payload'
import type { TicketSection } from '../../../domain/desks/order-ticket.ts'
import type { Actor } from '../../../domain/orders/order-moves.ts'
import type { Order } from '../../../payload-types.ts'

const BY: Record<Actor, string> = {
  customer: 'by the customer',
  artist: 'by the artist',
  admin: 'by an admin',
  shop: '',
}

export async function historySection(req: PayloadRequest, order: Order): Promise<TicketSection> {
  const { docs } = await req.payload.find({
    collection: 'order-events',
    where: { order: { equals: order.id } },
    depth: 0,
    pagination: false,
    req,
  })
  const rows = docs.map(({ summary, actor, staffName, note, createdAt }) => ({
    label: summary,
    time: createdAt,
    text: [staffName ? `by ${staffName}` : BY[actor], note].filter(Boolean).join(': '),
  }))
  return { title: 'History', wide: true, rows }
}
