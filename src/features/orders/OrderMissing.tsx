import type { ReactElement } from 'react'
import { HttpError } from '../../../cms/browser/http.ts'
import type { Query } from '../../../cms/browser/use-query.ts'
import { LoadFailed } from '../../ui/LoadFailed.tsx'
import { Loading } from '../../ui/Loading.tsx'

/** Stands in for an order that is still loading, is not this account's, or could not be read. */
export function OrderMissing({ query }: { query: Query<unknown> }): ReactElement {
  if (!query.failed) return <Loading label="Loading your order..." className="h-96" />
  if (query.error instanceof HttpError && query.error.status === 404) {
    return (
      <p role="alert" className="empty">
        This order is not in your account. It may have been placed with another email address.
      </p>
    )
  }
  return <LoadFailed message="Failed to load this order" onRetry={query.reload} />
}
