import type { ReactElement, ReactNode } from 'react'

interface Props {
  title: string
  /** For the part that asks the artist to do something. */
  raised?: boolean
  children: ReactNode
}

export function Part({ title, raised, children }: Props): ReactElement {
  return (
    <section aria-label={title} className={raised ? 'card p-5 sm:p-6' : ''}>
      <h2 className={raised ? 'title-sm mb-4' : 'eyebrow mb-3'}>{title}</h2>
      {children}
    </section>
  )
}
