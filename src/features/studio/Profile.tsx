import type { ReactElement } from 'react'
import { http } from '../../../cms/browser/http.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { StudioProfile } from '../../../cms/domain/desks/studio.ts'
import { toast } from '../../client/toast.ts'
import { Awaited } from './Awaited.tsx'
import { Part } from './Part.tsx'
import { type ProfileEdit, ProfileForm } from './ProfileForm.tsx'
import { ProfilePhoto } from './ProfilePhoto.tsx'
import { ReviewNote, SendProfile } from './ProfileReview.tsx'
import { ProfileSamples } from './ProfileSamples.tsx'
import { WalkThrough } from './WalkThrough.tsx'

export function Profile(): ReactElement {
  const query = useQuery<StudioProfile>('/api/studio/profile')
  const { data: profile, reload } = query
  if (!profile) return <Awaited query={query} />
  if (!profile.onSite) return <WalkThrough {...{ profile, reload }} />

  async function propose(edit: ProfileEdit): Promise<void> {
    await http.post('/api/studio/profile', edit)
    toast('Sent to the shop')
    reload()
  }

  return (
    <div className="grid grid-cols-1 gap-6">
      <p className="max-w-2xl text-muted">
        The shop reads your changes, then puts them on{' '}
        <a className="link" href={`/artists/${profile.id}`}>
          your page
        </a>
        . Your e-mail address and your password are in your{' '}
        <a className="link" href="/account">
          account settings
        </a>
        .
      </p>
      <ReviewNote profile={profile} />
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-2 lg:gap-12">
        <ProfileForm profile={profile} action="Propose Changes" send={propose} onStale={reload} />
        <div className="grid grid-cols-1 gap-5">
          <Part title="Photo" raised>
            <ProfilePhoto {...{ profile, reload }} />
          </Part>
          <Part title="Samples" raised>
            <ProfileSamples {...{ profile, reload }} />
          </Part>
          {(profile.review === 'unsent' || profile.review === 'returned') && (
            <div className="tinted grid gap-3 rounded-card p-5">
              <p role="status">The shop has not had your latest changes yet.</p>
              <SendProfile reload={reload} />
            </div>
          )}
        </div>
      </div>
    </div>
  )
}
