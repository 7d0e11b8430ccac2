import { Component, type PropsWithChildren, type ReactNode } from 'react'
import { DRAFT_KEY } from '../../../cms/browser/browser-storage.ts'
import { readStored } from '../../client/storage.ts'

/** Stands in for an island that has crashed. The draft is stored at each edit, and is left alone. */
export class IslandBoundary extends Component<PropsWithChildren> {
  override state = { failed: false }

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true }
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children
    return (
      <div role="alert" className="wrap grid justify-items-center gap-4 py-16 text-center">
        <h2 className="title-md">Something went wrong on this page</h2>
        {readStored(DRAFT_KEY) && <p className="text-muted">Your unfinished song is saved.</p>}
        <button autoFocus className="btn btn-primary" onClick={() => location.reload()}>
          Reload the Page
        </button>
      </div>
    )
  }
}
