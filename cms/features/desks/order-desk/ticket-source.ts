import type { TicketRow } from '../../../domain/desks/order-ticket.ts'
import { UNKNOWN } from '../../../domain/site/fold-source.ts'
import type { Order } from '../../../payload-types.ts'
import { nameOf } from '../../site/counting/name-of.ts'

export function sourceRows({ source }: Order): TicketRow[] {
  return [
    { label: 'Came from', text: nameOf('source', source?.name ?? UNKNOWN) },
    { label: 'Campaign', text: source?.campaign && nameOf('campaign', source.campaign) },
    { label: 'Landing page', text: source && nameOf('landing', source.landing) },
  ].map((row) => ({ ...row, adminsOnly: true }))
}
