import type { OrderTicket } from '../../../domain/desks/order-ticket.ts'

/** What one side of an order adds to its ticket. */
export type TicketPart = Partial<
  Pick<OrderTicket, 'warnings' | 'sections' | 'actions' | 'settling'>
> & {
  /** Its warnings are for support to act on too. */
  warnsSupport?: boolean
}
