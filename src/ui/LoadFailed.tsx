import type { ReactElement } from 'react'
import { Button } from './Button.tsx'

interface Props {
  message: string
  onRetry: () => void
  className?: string
}

export function LoadFailed({ message, onRetry, className = '' }: Props): ReactElement {
  return (
    <div
      role="alert"
      className={`notice notice-danger flex flex-wrap items-center justify-between gap-3 ${className}`}
    >
      <p>{message}</p>
      <Button variant="secondary" size="sm" onClick={onRetry}>
        Try Again
      </Button>
    </div>
  )
}
