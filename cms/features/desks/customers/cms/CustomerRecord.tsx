'use client'

import { useAuth } from '@payloadcms/ui'
import { useSearchParams } from 'next/navigation.js'
import type { ReactNode } from 'react'
import { errorMessage, HttpError } from '../../../../browser/http.ts'
import { useQuery } from '../../../../browser/use-query.ts'
import { ROLE_LABELS } from '../../../../domain/accounts/roles.ts'
import {
  type CustomerPage,
  customerPath,
  ENTRY_KINDS,
  ENTRY_LABELS,
} from '../../../../domain/desks/customer-page.ts'
import { formatDate } from '../../../../domain/values/moment.ts'
import { readableAddress } from '../../../../domain/values/readable-address.ts'
import type { User } from '../../../../payload-types.ts'
import { LoadFailed } from '../../../platform/cms-look/LoadFailed.tsx'
import { PageButtons } from '../../../platform/cms-look/PageButtons.tsx'
import { Entries } from './Entries.tsx'
import { FollowUps } from './FollowUps.tsx'

function describeAccount({ customer: { account }, timeZone }: CustomerPage): string {
  if (!account) return 'No account: they typed this name and address into Contact Us'
  const since = `${ROLE_LABELS[account.role]}, joined ${formatDate(account.createdAt, timeZone)}`
  return account.confirmed ? since : `${since}, and has not confirmed the address`
}

/** The kind and the page live in the address, so Back returns to them. */
export function CustomerRecord({ id }: { id: string }): ReactNode {
  const isAdmin = useAuth<User>().user?.role === 'admin'
  const query = useSearchParams()
  const kind = ENTRY_KINDS.find((each) => each === query.get('kind'))
  const wanted = Math.abs(parseInt(query.get('page') ?? '')) || 1
  const partOf = (shown: typeof kind, page: number): string =>
    `page=${page}${shown ? `&kind=${shown}` : ''}`
  const { data, error, failed, reload } = useQuery<CustomerPage>(
    `/api/customers/${encodeURIComponent(id)}?${partOf(kind, wanted)}`,
  )

  function show(shown: typeof kind, page = 1): void {
    history.pushState(null, '', `${customerPath(id)}&${partOf(shown, page)}`)
    scrollTo(0, 0)
  }

  if (error instanceof HttpError && error.status === 404) return <h1>{errorMessage(error)}</h1>
  if (failed) return <LoadFailed what="the customer" onRetry={reload} />
  if (!data) return <p>Loading the customer…</p>
  const { customer, counts, entries, hidesMails, timeZone } = data
  return (
    <>
      <h1>
        <bdi>{customer.fullName}</bdi>
      </h1>
      <p>
        {readableAddress(customer.email)} · {describeAccount(data)}
        {isAdmin && customer.account && (
          <>
            {' · '}
            <a href={`/cms/collections/users/${customer.id}`}>Their account</a>
          </>
        )}
      </p>
      {data.followUps && <FollowUps sheet={data.followUps} timeZone={timeZone} />}
      <div className="desk-tabs" role="group" aria-label="Show">
        {[undefined, ...ENTRY_KINDS].map((each) => (
          <button
            key={each ?? ''}
            type="button"
            className="queue-tab"
            aria-pressed={each === kind}
            onClick={() => show(each)}
          >
            {each
              ? `${ENTRY_LABELS[each]} (${counts[each].toLocaleString('en-US')})`
              : 'Everything'}
          </button>
        ))}
      </div>
      {hidesMails && (
        <small>They also work for the shop, so only admins see all of their mails.</small>
      )}
      {entries.length === 0 && <p>There is nothing here yet.</p>}
      <Entries label="Newest first" entries={entries} timeZone={timeZone} />
      <PageButtons of="this customer" paging={data} onChange={(page) => show(kind, page)} />
    </>
  )
}
