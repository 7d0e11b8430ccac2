'use client'

import { useDebounce } from '@payloadcms/ui'
import { type ReactNode, useEffect, useState } from 'react'
import { useQuery } from '../../../../browser/use-query.ts'
import {
  customerPath,
  CUSTOMERS_PATH,
  type FoundCustomers,
} from '../../../../domain/desks/customer-page.ts'
import { SEARCH_MAX } from '../../../../domain/desks/order-search.ts'
import { readableAddress } from '../../../../domain/values/readable-address.ts'
import { LoadFailed } from '../../../platform/cms-look/LoadFailed.tsx'

function summary({ docs, hasMore }: FoundCustomers, search: string): string {
  if (!search) return docs.length > 0 ? 'The newest accounts' : 'Nobody has signed up yet.'
  if (docs.length === 0) return 'Nobody matches. Try a part of the name or of the address.'
  return hasMore
    ? `The first ${docs.length}. Type more to narrow them down.`
    : `${docs.length} found`
}

export function CustomerSearch({ initial }: { initial: string }): ReactNode {
  const [typed, setTyped] = useState(initial)
  const search = useDebounce(typed.trim(), 250)
  const query = search ? `?${new URLSearchParams({ search })}` : ''
  const { data, current, failed, reload } = useQuery<FoundCustomers>(`/api/customers${query}`)
  // So that Back returns to what was found.
  useEffect(() => history.replaceState(null, '', CUSTOMERS_PATH + query), [query])

  return (
    <>
      <h1>Customers</h1>
      <div className="ticket-form" role="search">
        <label>
          Name or e-mail address
          <input
            type="search"
            dir="auto"
            maxLength={SEARCH_MAX}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
      </div>
      {failed && <LoadFailed what="the customers" onRetry={reload} />}
      <p role="status">{data && current ? summary(data, search) : !failed && 'Searching…'}</p>
      <ul className="desk-list" aria-label="Customers">
        {data?.docs.map(({ id, fullName, email, account, orders }) => (
          <li key={id}>
            <header>
              <a href={customerPath(id)} dir="auto">
                {fullName}
              </a>
              <span className="state">
                {account ? `${orders || 'No'} ${orders === 1 ? 'order' : 'orders'}` : 'No account'}
              </span>
            </header>
            <small>{readableAddress(email)}</small>
          </li>
        ))}
      </ul>
    </>
  )
}
