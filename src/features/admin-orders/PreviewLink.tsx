import { useState, type ReactElement } from 'react'
import { http } from '../../../cms/browser/http.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../../ui/Button.tsx'

/** React's `autoFocus` does nothing on a link. */
function takeFocus(link: HTMLAnchorElement | null): void {
  link?.focus()
}

export function PreviewLink({ orderId }: { orderId: string }): ReactElement {
  const [url, setUrl] = useState('')

  function make(): void {
    http.post<{ url: string }>(`/api/orders/${orderId}/preview-link`).then(
      (link) => setUrl(link.url),
      () => toast('Failed to generate preview link', { tone: 'error' }),
    )
  }

  // A link to click, because browsers block a tab that is opened after a request.
  return url ? (
    <a className="btn btn-secondary btn-sm" href={url} target="_blank" ref={takeFocus}>
      Open preview (valid for an hour)
    </a>
  ) : (
    <Button variant="secondary" size="sm" onClick={make}>
      Preview song
    </Button>
  )
}
