import { Download } from 'lucide-react'
import type { ReactElement } from 'react'
import { logOut } from '../../client/log-out.ts'
import { Button } from '../../ui/Button.tsx'
import { RequireLogin } from '../../ui/login/RequireLogin.tsx'
import { DeleteAccount } from './DeleteAccount.tsx'
import { ChangeLogin, ChangeName } from './Details.tsx'
import { FollowUps } from './FollowUps.tsx'
import { Section } from './Section.tsx'
import { TwoStepLogin } from './TwoStepLogin.tsx'

export function AccountSettings(): ReactElement {
  return (
    <RequireLogin>
      {(user) => (
        <>
          <a className="arrow-link arrow-back" href="/dashboard">
            My Songs
          </a>
          <h1 className="title-lg mt-1 mb-8">Your account</h1>
          <ChangeName user={user} />
          <ChangeLogin user={user} />
          {user.mfaPassed && <TwoStepLogin />}
          <FollowUps />
          <Section
            title="Logins"
            about="Your unfinished songs stay in your account. Logging out clears anything else that you have typed here and not sent."
          >
            <div className="flex flex-wrap gap-3">
              <Button variant="secondary" onClick={() => void logOut()}>
                Log Out Here
              </Button>
              <Button variant="secondary" onClick={() => void logOut({ everywhere: true })}>
                Log Out Everywhere
              </Button>
            </div>
          </Section>
          <Section
            title="Your data"
            about="Your orders, stories, lyrics, reviews and messages, in one file."
          >
            <a className="btn btn-secondary" href="/api/users/export" download>
              <Download /> Download My Data
            </a>
          </Section>
          <DeleteAccount />
        </>
      )}
    </RequireLogin>
  )
}
