import type { ReactElement } from 'react'
import { Sleeve } from '../../ui/Sleeve.tsx'

export function NoOrders(): ReactElement {
  return (
    <div className="tinted grid justify-items-center gap-3 rounded-2xl px-6 py-12 text-center">
      <Sleeve title="Your Song" withRecord className="mb-4 w-56" />
      <h2 className="title-md">No orders yet</h2>
      <p className="max-w-sm text-muted">
        Tell us about someone, and an artist turns it into a song. It will be here to play and to
        keep.
      </p>
      <a href="/samples" className="link inline-flex min-h-11 items-center">
        Listen to samples first
      </a>
    </div>
  )
}
