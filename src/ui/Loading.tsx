import type { ReactElement } from 'react'

/** `className` gives it the height of what it stands in for. */
export function Loading({ label, className }: { label: string; className: string }): ReactElement {
  return (
    <div role="status" className={`skeleton ${className}`}>
      <span className="sr-only">{label}</span>
    </div>
  )
}
