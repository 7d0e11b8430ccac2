import type { ReactElement, ReactNode } from 'react'

export type BadgeTone = 'neutral' | 'accent' | 'outline' | 'success' | 'warning' | 'danger'

export function Badge({
  tone = 'neutral',
  children,
}: {
  tone?: BadgeTone
  children: ReactNode
}): ReactElement {
  return <span className={`badge badge-${tone}`}>{children}</span>
}
