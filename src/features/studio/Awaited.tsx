import type { ReactElement } from 'react'
import { errorMessage } from '../../client/http.ts'
import type { Answer } from '../../client/use-answer.ts'
import { Button } from '../../ui/Button.tsx'

/** Stands in for an answer that has not come. */
export function Awaited({ answer }: { answer: Answer<unknown> }): ReactElement {
  if (!answer.failed) {
    return (
      <div role="status" className="skeleton h-72">
        <span className="sr-only">Loading...</span>
      </div>
    )
  }
  return (
    <div role="alert" className="notice notice-danger grid justify-items-start gap-3">
      <p>{errorMessage(answer.error, 'Failed to load your studio')}</p>
      <Button variant="secondary" size="sm" onClick={answer.reload}>
        Try Again
      </Button>
    </div>
  )
}
