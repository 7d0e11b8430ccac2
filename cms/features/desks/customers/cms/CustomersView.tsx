import type { AdminViewServerProps } from 'payload'
import type { ReactNode } from 'react'
import { supportDesk } from '../../../../access/rules.ts'
import { CUSTOMERS_PATH } from '../../../../domain/desks/customer-page.ts'
import { AdminPage } from '../../../platform/cms-look/AdminPage.tsx'
import { CustomerRecord } from './CustomerRecord.tsx'
import { CustomerSearch } from './CustomerSearch.tsx'
import '../../../platform/cms-look/ticket.css'
import './customers.css'

/** One customer with `?id=`, and otherwise the search for one. */
export function CustomersView(view: AdminViewServerProps): ReactNode {
  const { id, search } = view.searchParams ?? {}
  return (
    <AdminPage view={view} title="Customers" rule={supportDesk}>
      <div className="customers-desk desk-stack">
        {typeof id === 'string' ? (
          <>
            <a href={CUSTOMERS_PATH}>← Find another customer</a>
            <CustomerRecord key={id} id={id} />
          </>
        ) : (
          <CustomerSearch initial={typeof search === 'string' ? search : ''} />
        )}
      </div>
    </AdminPage>
  )
}
