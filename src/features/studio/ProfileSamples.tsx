import { Plus } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import type { OwnSample } from '../../../cms/domain/artists/profile-request.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../../ui/Button.tsx'
import { Confirm } from '../../ui/Confirm.tsx'
import { Player } from '../../ui/player/Player.tsx'
import type { ProfileProps } from './ProfilePhoto.tsx'
import { SampleUpload } from './SampleUpload.tsx'

const BADGES = { waiting: 'Not public yet', leaving: 'To be removed', public: null }

function SampleRow({ sample, reload }: { sample: OwnSample; reload: () => void }): ReactElement {
  const { id, title, track, state } = sample
  const [asking, setAsking] = useState(false)
  const path = `/api/studio/samples/${id}`

  async function change(request: Promise<unknown>): Promise<void> {
    await request.catch((error: unknown) => toast(errorMessage(error), { tone: 'error' }))
    reload()
  }

  return (
    <li className="grid grid-cols-1 gap-2 border-b pb-4">
      <div className="flex items-center justify-between gap-3">
        <p className="flex min-w-0 flex-wrap items-center gap-x-3 gap-y-1">
          <bdi className="min-w-0 font-display text-lg wrap-anywhere">{title}</bdi>
          {BADGES[state] && <span className="badge badge-warning">{BADGES[state]}</span>}
        </p>
        <Button
          variant="ghost"
          size="sm"
          className="shrink-0"
          aria-label={`${state === 'leaving' ? 'Keep' : 'Remove'} ${title}`}
          onClick={() =>
            state === 'leaving' ? void change(http.post(`${path}/keep`)) : setAsking(true)
          }
        >
          {state === 'leaving' ? 'Keep' : 'Remove'}
        </Button>
      </div>
      <Player title={title} track={track} />
      {asking && (
        <Confirm
          action="Remove the Sample"
          onConfirm={() => void change(http.delete(path))}
          onClose={() => setAsking(false)}
        >
          {state === 'waiting'
            ? 'We keep no copy of this recording.'
            : 'It stays on the site until the shop publishes your changes, and is then deleted.'}
        </Confirm>
      )}
    </li>
  )
}

export function ProfileSamples({ profile, reload }: ProfileProps): ReactElement {
  const { samples, onSite } = profile
  const [adding, setAdding] = useState(!onSite && samples.length === 0)
  return (
    <div className="grid grid-cols-1 gap-4">
      <ul className="grid grid-cols-1 gap-3 empty:hidden">
        {samples.map((sample) => (
          <SampleRow key={sample.id} {...{ sample, reload }} />
        ))}
      </ul>
      {adding ? (
        <SampleUpload
          profile={profile}
          onAdded={() => {
            setAdding(false)
            reload()
          }}
        />
      ) : (
        <Button variant="secondary" className="justify-self-start" onClick={() => setAdding(true)}>
          <Plus size={18} />
          Add a Sample
        </Button>
      )}
    </div>
  )
}
