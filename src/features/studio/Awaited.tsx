import type { ReactElement } from 'react'
import { errorMessage } from '../../../cms/browser/http.ts'
import type { Query } from '../../../cms/browser/use-query.ts'
import { LoadFailed } from '../../ui/LoadFailed.tsx'
import { Loading } from '../../ui/Loading.tsx'

/** Stands in for an answer that has not come. */
export function Awaited({ answer }: { answer: Query<unknown> }): ReactElement {
  if (!answer.failed) return <Loading label="Loading..." className="h-72" />
  const message = errorMessage(answer.error, 'Failed to load your studio')
  return <LoadFailed message={message} onRetry={answer.reload} />
}
