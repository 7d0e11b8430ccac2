import type { ReactElement } from 'react'
import { HttpError } from '../../../cms/browser/http.ts'
import type { Query } from '../../../cms/browser/use-query.ts'
import { LoadFailed } from '../../ui/LoadFailed.tsx'
import { Loading } from '../../ui/Loading.tsx'

/** Stands in for an order that is still loading, is not this account's, or could not be read. */
export function OrderMissing({ answer }: { answer: Query<unknown> }): ReactElement {
  if (!answer.failed) return <Loading label="Loading your order..." className="h-96" />
  if (answer.error instanceof HttpError && answer.error.status === 404) {
    return (
      <p role="alert" className="empty">
        This order is not in your account. It may have been placed with another email address.
      </p>
    )
  }
  return <LoadFailed message="Failed to load this order" onRetry={answer.reload} />
}
