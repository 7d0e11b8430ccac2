import type { ReactElement } from 'react'

export function NotLoaded({ what, onRetry }: { what: string; onRetry: () => void }): ReactElement {
  return (
    <p role="alert" className="notice notice-danger mt-4">
      {`${what} could not be loaded. `}
      <button type="button" className="link" onClick={onRetry}>
        Try again
      </button>
    </p>
  )
}
