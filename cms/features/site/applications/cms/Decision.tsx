'use client'

import { Button, toast } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'
import { http, isStale } from '../../../../browser/http.ts'
import { type ApplicationReview, KEPT_DAYS } from '../../../../domain/artists/application.ts'
import { Subform } from '../../../platform/cms-look/Subform.tsx'
import { toastFailure } from '../../../platform/cms-look/toast-failure.ts'

interface Props {
  path: string
  review: ApplicationReview
  onChange: () => void
}

type Verb = 'approve' | 'decline'

export function Decision({ path, review: { status, email }, onChange }: Props): ReactNode {
  // What was showing when the button was pressed, which a later reading must not replace.
  const [asked, setAsked] = useState<{ verb: Verb; seen: object } | null>(null)
  const [note, setNote] = useState('')
  const ask = (verb: Verb): void => setAsked({ verb, seen: { status, email } })
  const close = (): void => setAsked(null)

  async function decide(): Promise<void> {
    try {
      const body = { note, seen: asked?.seen }
      toast.success((await http.post<{ message: string }>(`${path}/${asked?.verb}`, body)).message)
    } catch (error) {
      if (!isStale(error)) throw error
      toastFailure(error)
    }
    close()
    onChange()
  }

  if (asked?.verb === 'approve') {
    return (
      <Subform label="Approve and invite" onSubmit={decide} onCancel={close}>
        <p>
          This makes a draft profile from the application, and mails them an invitation. They get
          offers once they have accepted the artist terms and you have published the profile.
        </p>
      </Subform>
    )
  }
  if (asked) {
    return (
      <Subform label="Decline and send the mail" onSubmit={decide} onCancel={close}>
        <p>
          They get a kind mail, which you can reword under Mail wording. Their recordings are
          deleted after {KEPT_DAYS.recordings} days.
        </p>
        <label>
          Add a line of your own (optional)
          <textarea
            data-name="note"
            dir="auto"
            rows={3}
            value={note}
            onChange={({ target }) => setNote(target.value)}
          />
        </label>
      </Subform>
    )
  }
  if (status === 'approved') return null
  const isWaiting = status === 'waiting'
  return (
    <div className="ticket-buttons">
      <Button
        margin={false}
        buttonStyle={isWaiting ? 'primary' : 'secondary'}
        onClick={() => ask('approve')}
      >
        {isWaiting ? 'Approve' : 'Approve after all'}
      </Button>
      {isWaiting && (
        <Button margin={false} buttonStyle="secondary" onClick={() => ask('decline')}>
          Decline
        </Button>
      )}
    </div>
  )
}
