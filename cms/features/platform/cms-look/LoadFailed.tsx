import type { ReactNode } from 'react'

export function LoadFailed({ what, onRetry }: { what: string; onRetry: () => void }): ReactNode {
  return (
    <p role="alert" className="load-failed">
      {`Failed to load ${what}. `}
      <button type="button" onClick={onRetry}>
        Try again
      </button>
    </p>
  )
}
