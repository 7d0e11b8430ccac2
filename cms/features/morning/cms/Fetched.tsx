import type { ReactNode } from 'react'
import { LoadFailed } from '../../cms-look/LoadFailed.tsx'
import { useFetched } from '../../cms-look/use-fetched.ts'

interface Props<Data> {
  url: string
  children: (data: Data) => ReactNode
}

export function Fetched<Data>({ url, children }: Props<Data>): ReactNode {
  const { data, failed, reload } = useFetched<Data>(url)
  if (failed) return <LoadFailed what="this page" onRetry={reload} />
  return data ? children(data) : <p className="morning-loading">Loading…</p>
}
