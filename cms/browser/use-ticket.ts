import { useState } from 'react'
import type { OrderTicket, TicketSection } from '../domain/desks/order-ticket.ts'
import { MESSAGES_A_PAGE } from '../domain/making/conversation.ts'
import { type Query, useQuery } from './use-query.ts'

interface OpenTicket extends Query<OrderTicket> {
  /** Adds a page of earlier messages to the section that holds the thread. */
  showEarlier: (section: TicketSection) => void
}

export function useTicket(orderId: string): OpenTicket {
  const [last, setLast] = useState(MESSAGES_A_PAGE)
  const query = useQuery<OrderTicket>(
    `/api/orders/${encodeURIComponent(orderId)}/ticket?lastMessages=${last}`,
  )
  return { ...query, showEarlier: ({ rows }) => setLast(rows.length + MESSAGES_A_PAGE) }
}
