import type { ServerProps } from 'payload'
import type { ReactNode } from 'react'
import { shopCurrency } from '../../../../domain/values/shop-currency.ts'
import '../../../platform/cms-look/ticket.css'
import { ExportLink } from './ExportLink.tsx'

export function OrderListLinks({ user }: ServerProps): ReactNode {
  return (
    <p className="ticket-list-links">
      <a href="/admin/orders">Search by customer or e-mail</a>
      {user?.role === 'admin' && <ExportLink currency={shopCurrency()} />}
    </p>
  )
}
