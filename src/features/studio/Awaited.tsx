import type { ReactElement } from 'react'
import { errorMessage } from '../../../cms/browser/http.ts'
import type { Query } from '../../../cms/browser/use-query.ts'
import { LoadFailed } from '../../ui/LoadFailed.tsx'
import { Loading } from '../../ui/Loading.tsx'

/** Stands in for a response that has not come. */
export function Awaited({ query }: { query: Query<unknown> }): ReactElement {
  if (!query.failed) return <Loading label="Loading..." className="h-72" />
  const message = errorMessage(query.error, 'Failed to load your studio')
  return <LoadFailed message={message} onRetry={query.reload} />
}
