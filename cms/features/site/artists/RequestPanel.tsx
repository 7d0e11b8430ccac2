'use client'

import { Button, useDocumentInfo, useField, useFormFields } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'
import { errorMessage, http } from '../../../browser/http.ts'
import { useQuery } from '../../../browser/use-query.ts'
import type { ProfileRequest } from '../../../domain/artists/profile-request.ts'
import type { Photo, Sample } from '../../../payload-types.ts'
import './request-panel.css'

interface Props {
  artistId: string
  request: ProfileRequest
  onChange: (request: ProfileRequest) => void
}

function Samples({ artistId, request, onChange }: Props): ReactNode {
  const { data, failed } = useQuery<{ docs: Sample[] }>(
    `/api/samples?where[artist][equals]=${artistId}&sort=createdAt&limit=200&depth=0`,
  )
  const [asked] = useState(request)
  if (failed) return <p role="alert">The samples did not load. Please reload the page.</p>
  const shown = data?.docs.filter(
    ({ id, waitingFor }) => waitingFor || asked.remove.includes(id) || request.remove.includes(id),
  )
  return shown?.map(({ id, title, story, audioUrl, waitingFor }) => {
    const list = waitingFor ? 'add' : 'remove'
    const others = request[list].filter((other) => other !== id)
    return (
      <div key={id} className="request-sample">
        <label>
          <input
            type="checkbox"
            checked={request[list].includes(id)}
            onChange={({ target }) =>
              onChange({ ...request, [list]: target.checked ? [...others, id] : others })
            }
          />
          <span>
            {waitingFor ? 'Publish the sample' : 'Delete the sample'} “<bdi>{title}</bdi>”
          </span>
        </label>
        {story && <p dir="auto">{story}</p>}
        <audio controls preload="none" src={audioUrl ?? undefined} aria-label={title} />
      </div>
    )
  })
}

/** The form's own picture of it is too small to judge. */
function NewPhoto(): ReactNode {
  const id = useFormFields(([fields]) => fields.photo?.value)
  const { data } = useQuery<Photo>(typeof id === 'string' && id ? `/api/photos/${id}` : null)
  if (!data?.waitingFor || data.id !== id) return null
  return <img className="request-photo" src={data.url ?? undefined} alt="The new portrait" />
}

function SendBack({ artistId, onSent }: { artistId: string; onSent: () => void }): ReactNode {
  const [note, setNote] = useState('')
  const [problem, setProblem] = useState('')
  const [busy, setBusy] = useState(false)

  async function send(): Promise<void> {
    setBusy(true)
    try {
      await http.post(`/api/artists/${artistId}/send-back`, { note })
      onSent()
    } catch (error) {
      setProblem(errorMessage(error))
    }
    setBusy(false)
  }

  return (
    <details>
      <summary>Ask for changes instead</summary>
      <div className="field-type textarea">
        <label className="field-label" htmlFor="request-note">
          What should the artist change?
        </label>
        <textarea
          id="request-note"
          rows={3}
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
      </div>
      {problem && <p role="alert">{problem}</p>}
      <Button buttonStyle="secondary" margin={false} disabled={busy} onClick={() => void send()}>
        Send back
      </Button>
    </details>
  )
}

function headingOf({ sentAt, note }: ProfileRequest): string {
  if (sentAt) return 'The artist has sent this profile'
  return note ? 'Sent back to the artist' : 'The artist is still working on this profile'
}

/** What publishing will do beyond the form's own fields. */
export function RequestPanel({ path }: { path: string }): ReactNode {
  const { id } = useDocumentInfo()
  const { value: request, setValue } = useField<ProfileRequest | null>({ path })
  if (!id || !request) return null
  const artistId = String(id)
  return (
    <section className="request-panel" aria-label="From the artist">
      <h3>{headingOf(request)}</h3>
      {request.note && <p dir="auto">“{request.note}”</p>}
      <p>
        Nothing new is public yet. Publishing puts the words and photo below on the site, with the
        samples that are ticked here, and tells the artist. A new sample that you untick is deleted.
      </p>
      <NewPhoto />
      <Samples {...{ artistId, request }} onChange={setValue} />
      {/* The draft has a new version, which the form must not save over. */}
      {request.sentAt && <SendBack artistId={artistId} onSent={() => location.reload()} />}
    </section>
  )
}
