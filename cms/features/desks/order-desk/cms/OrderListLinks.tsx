import type { ReactNode } from 'react'
import '../../../platform/cms-look/ticket.css'

export function OrderListLinks(): ReactNode {
  return (
    <p className="ticket-list-links">
      <a href="/admin/orders">Search by customer or e-mail</a>
      <a href="/api/orders/export" download>
        Export all orders (CSV)
      </a>
    </p>
  )
}
