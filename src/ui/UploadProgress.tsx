import type { ReactElement } from 'react'

/** `share` runs from 0 to 1. After that the server is at work, for a time that nobody knows. */
export function UploadProgress({ share }: { share: number }): ReactElement {
  const sending = share < 1
  return (
    <label className="grid gap-1 text-sm text-muted">
      {sending ? `Uploading… ${Math.round(share * 100)}%` : 'Checking and converting…'}
      <progress
        className="progress motion-safe:indeterminate:animate-pulse"
        value={sending ? share : undefined}
      />
    </label>
  )
}
