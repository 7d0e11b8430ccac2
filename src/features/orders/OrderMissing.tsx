import type { ReactElement } from 'react'
import { HttpError } from '../../client/http.ts'
import type { Answer } from '../../client/use-answer.ts'
import { Button } from '../../ui/Button.tsx'

/** Stands in for an order that is still loading, is not this account's, or could not be read. */
export function OrderMissing({ answer }: { answer: Answer<unknown> }): ReactElement {
  if (!answer.failed) {
    return (
      <div role="status" className="skeleton h-96">
        <span className="sr-only">Loading your order...</span>
      </div>
    )
  }
  if (answer.error instanceof HttpError && answer.error.status === 404) {
    return (
      <p role="alert" className="empty">
        This order is not in your account. It may have been placed with another email address.
      </p>
    )
  }
  return (
    <div role="alert" className="empty">
      <p>Failed to load this order</p>
      <Button variant="secondary" onClick={answer.reload}>
        Try Again
      </Button>
    </div>
  )
}
