import { useStore } from '@nanostores/react'
import type { ReactElement } from 'react'
import { $session } from '../../client/session.ts'
import { Entrance } from './Entrance.tsx'
import { LinkLanding } from './LinkLanding.tsx'
import { Onward } from './Onward.tsx'
import { HOME_AFTER_LOGIN, useVisit } from './visit.ts'

export function AuthPage(): ReactElement {
  const { user } = useStore($session, { ssr: 'initial' })
  const { link, mode, next, isBuiltPage } = useVisit()
  if (link) return <LinkLanding key={link.token} link={link} />
  // Security mails lead to the reset form, which must open for someone who is logged in too.
  if (user && mode !== 'forgot') return <Onward user={user} next={next ?? HOME_AFTER_LOGIN} />
  return (
    <div className={isBuiltPage ? 'in-data-other-entrance:hidden' : undefined}>
      <Entrance askedMode={mode} next={next} />
    </div>
  )
}
