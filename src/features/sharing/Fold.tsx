import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react'

interface Props {
  title: string
  /** What is inside, in a few words, to be seen while it is folded. */
  note?: string
  /** Unfolds it, for something inside that must be seen. Only the reader folds it again. */
  needsAttention?: boolean
  children: ReactNode
}

export function Fold({ title, note, needsAttention, children }: Props): ReactElement {
  const fold = useRef<HTMLDetailsElement>(null)
  useLayoutEffect(() => {
    if (needsAttention && fold.current) fold.current.open = true
  }, [needsAttention])
  return (
    <details ref={fold} className="rounded-card border bg-card px-4">
      <summary className="py-3 font-semibold">
        {title}
        {note && <span className="ml-4 inline-block text-sm font-normal text-muted">{note}</span>}
      </summary>
      <div className="grid grid-cols-1 gap-5 pt-1 pb-4">{children}</div>
    </details>
  )
}
