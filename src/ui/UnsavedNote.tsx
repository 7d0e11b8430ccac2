import type { ReactElement } from 'react'

/** Says that a form holds words from earlier, which nobody else has yet. */
export function UnsavedNote({ onDiscard }: { onDiscard: () => void }): ReactElement {
  return (
    <p className="flex flex-wrap items-center gap-x-3 text-sm text-muted">
      <span>We kept what you typed. It has not been sent yet.</span>
      <button type="button" className="link min-h-11" onClick={onDiscard}>
        Discard it
      </button>
    </p>
  )
}
