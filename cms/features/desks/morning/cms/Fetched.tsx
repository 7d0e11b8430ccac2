import type { ReactNode } from 'react'
import { useQuery } from '../../../../browser/use-query.ts'
import { LoadFailed } from '../../../platform/cms-look/LoadFailed.tsx'

interface Props<Data> {
  url: string
  children: (data: Data, reload: () => void) => ReactNode
}

export function Fetched<Data>({ url, children }: Props<Data>): ReactNode {
  const { data, current, failed, reload } = useQuery<Data>(url)
  if (failed) return <LoadFailed what="this page" onRetry={reload} />
  return current && data ? children(data, reload) : <p className="morning-loading">Loading…</p>
}
