import type { ReactNode } from 'react'

export function ShowEarlier({ count, onClick }: { count: number; onClick: () => void }): ReactNode {
  if (count === 0) return null
  return (
    <button type="button" className="btn btn-ghost btn-sm justify-self-center" onClick={onClick}>
      Show earlier messages ({count})
    </button>
  )
}
