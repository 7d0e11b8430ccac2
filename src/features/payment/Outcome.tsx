import type { ReactElement, ReactNode } from 'react'

interface Props {
  eyebrow?: string
  title: string
  /** A sleeve; without one, a record that is not playing. */
  picture?: ReactNode
  children: ReactNode
}

/** The frame of every page that follows a payment. */
export function Outcome({ eyebrow, title, picture, children }: Props): ReactElement {
  return (
    <div className="grid items-center gap-8 md:grid-cols-[minmax(0,5fr)_minmax(0,6fr)] md:gap-14">
      <div className="tinted grid place-items-center rounded-2xl px-[10%] py-8 md:aspect-square">
        {picture ?? <div className="record relative w-28 md:w-3/5" />}
      </div>
      <div className="grid gap-5" aria-live="polite">
        <header>
          {eyebrow && <p className="eyebrow mb-2">{eyebrow}</p>}
          <h1 className="title-lg">{title}</h1>
        </header>
        {children}
      </div>
    </div>
  )
}
