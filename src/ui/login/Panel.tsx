import type { ReactElement, ReactNode } from 'react'
import { useHydrated } from '../use-hydrated.ts'

interface Props {
  title: string
  intro?: ReactNode
  children?: ReactNode
}

/** One step of logging in. It is the page's only heading while it shows. */
export function Panel({ title, intro, children }: Props): ReactElement {
  return (
    <div className="mx-auto grid w-full max-w-md grid-cols-1 gap-6">
      <header>
        <h1 className="title-lg">{title}</h1>
        {intro && <p className="mt-3 text-muted">{intro}</p>}
      </header>
      {children}
    </div>
  )
}

export function Waiting({ label }: { label: string }): ReactElement {
  return (
    <div role="status" aria-label={label} className="grid gap-4">
      <div className="skeleton h-12 w-2/3 max-w-md" />
      <div className="skeleton h-24" />
      <div className="skeleton h-56" />
    </div>
  )
}

interface TextButtonProps {
  onClick: () => void
  children: ReactNode
}

export function TextButton(props: TextButtonProps): ReactElement {
  const isHydrated = useHydrated()
  return (
    <button
      type="button"
      disabled={!isHydrated}
      className="link min-h-11 text-left text-[0.9375rem]"
      {...props}
    />
  )
}
