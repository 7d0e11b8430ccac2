import type { ServerProps } from 'payload'
import type { ReactNode } from 'react'
import { CUSTOMERS_PATH } from '../../../../domain/desks/customer-page.ts'
import './customers.css'

export function CustomersLink({ user }: ServerProps): ReactNode {
  if (user?.role !== 'admin' && user?.role !== 'support') return null
  return (
    <a className="nav__link desk-nav-link" href={CUSTOMERS_PATH}>
      Find a customer
    </a>
  )
}
