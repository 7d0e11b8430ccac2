import type { ReactElement } from 'react'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { StudioProfile } from '../../../cms/domain/desks/studio.ts'
import { Sleeve } from '../../ui/Sleeve.tsx'

const TO_SET_UP = {
  heading: 'Your page is not on the site yet',
  text: 'Add your photo, a few words and a song or two, and tell us how much you can take on. Orders come once the shop has published it.',
  action: 'Set Up Your Profile',
}

const NEWS: Partial<Record<StudioProfile['review'], typeof TO_SET_UP>> = {
  sent: {
    heading: 'Your profile is with the shop',
    text: 'We mail you when it is live.',
    action: 'See Your Profile',
  },
  returned: {
    heading: 'The shop has a note for you',
    text: 'Please read it, and then send your profile again.',
    action: 'Read the Note',
  },
}

/** Opens the studio of an artist who is not on the site. */
export function Welcome({ name }: { name: string }): ReactElement {
  const { data, failed } = useQuery<StudioProfile>('/api/studio/profile')
  if (!data && !failed) return <div className="skeleton h-96" />
  const { heading, text, action } = (data && NEWS[data.review]) ?? TO_SET_UP
  return (
    <div className="tinted grid justify-items-center gap-3 rounded-2xl px-6 py-10 text-center">
      <Sleeve title={name} withRecord className="mb-3 w-48" />
      <h2 className="title-md">{heading}</h2>
      <p className="max-w-md text-muted">{text}</p>
      <a className="btn btn-primary mt-2" href="/studio?view=profile">
        {action}
      </a>
    </div>
  )
}
