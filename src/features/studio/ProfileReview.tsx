import { type ReactElement, useState } from 'react'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import type { StudioProfile } from '../../../cms/domain/desks/studio.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../../ui/Button.tsx'
import type { ProfileProps } from './ProfilePhoto.tsx'

/** What staff have, or have said. */
export function ReviewNote({ profile }: { profile: StudioProfile }): ReactElement | null {
  if (profile.review === 'sent') {
    return (
      <p role="status" className="notice notice-warning">
        This version is waiting for the shop to publish it. We mail you when it is live.
      </p>
    )
  }
  if (profile.review !== 'returned') return null
  return (
    <div role="status" className="notice notice-warning">
      <p className="font-semibold">The shop asks for a change before it publishes this:</p>
      <p dir="auto" className="whitespace-pre-line wrap-anywhere">
        {profile.note}
      </p>
    </div>
  )
}

export function SendProfile({ reload }: Pick<ProfileProps, 'reload'>): ReactElement {
  const [busy, setBusy] = useState(false)
  const [problem, setProblem] = useState('')

  async function send(): Promise<void> {
    setBusy(true)
    setProblem('')
    await http
      .post('/api/studio/profile/send')
      .then(() => toast('Sent to the shop'))
      .catch((error: unknown) => setProblem(errorMessage(error)))
    reload()
    setBusy(false)
  }

  return (
    <>
      {problem && (
        <p role="alert" className="notice notice-danger">
          {problem}
        </p>
      )}
      <Button className="justify-self-start" busy={busy} onClick={() => void send()}>
        Send to the Shop
      </Button>
    </>
  )
}
