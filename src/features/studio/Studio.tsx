import type { ReactElement } from 'react'
import { logOut } from '../../client/log-out.ts'
import { RequireLogin } from '../../ui/login/RequireLogin.tsx'
import { TimingPage } from '../timing/TimingPage.tsx'
import { ArtistTerms } from './ArtistTerms.tsx'
import { Earnings } from './Earnings.tsx'
import { Profile } from './Profile.tsx'
import { Queue } from './Queue.tsx'
import { WorkPage } from './WorkPage.tsx'

const VIEWS = [
  { name: null, label: 'Orders', title: 'Your songs to make', View: Queue },
  { name: 'earnings', label: 'Earnings', title: 'Your earnings', View: Earnings },
  { name: 'profile', label: 'Profile', title: 'Your profile', View: Profile },
  { name: 'terms', label: 'Terms', title: 'Artist terms', View: ArtistTerms },
] as const

/** Each view has an address of its own, so links from mail and the back button work. */
function CurrentView(): ReactElement {
  const address = new URLSearchParams(location.search)
  const orderId = address.get('order')
  if (orderId) return <WorkPage orderId={orderId} />
  const songId = address.get('song')
  if (songId) return <TimingPage songId={songId} ordersPath="/studio" />
  const current = VIEWS.find(({ name }) => name === address.get('view')) ?? VIEWS[0]
  return (
    <div className="grid grid-cols-1 gap-7 sm:gap-9">
      <header>
        <div className="flex items-center justify-between gap-4">
          <p className="eyebrow">Studio</p>
          <button type="button" className="link min-h-11 text-sm" onClick={() => void logOut()}>
            Logout
          </button>
        </div>
        <h1 className="title-lg">{current.title}</h1>
        <nav aria-label="Studio" className="tabs mt-4">
          {VIEWS.map(({ name, label }) => (
            <a
              key={label}
              className="tab"
              href={name ? `/studio?view=${name}` : '/studio'}
              aria-current={name === current.name ? 'page' : undefined}
            >
              {label}
            </a>
          ))}
        </nav>
      </header>
      <current.View />
    </div>
  )
}

export function Studio(): ReactElement {
  return <RequireLogin roles={['artist']}>{() => <CurrentView />}</RequireLogin>
}
