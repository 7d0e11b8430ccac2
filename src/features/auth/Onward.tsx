import { useEffect, type ReactElement } from 'react'
import type { SessionUser } from '../../../cms/domain/accounts/account.ts'
import { loginPath } from '../../../cms/domain/accounts/next-path.ts'
import { isStaffRole } from '../../../cms/domain/accounts/roles.ts'
import { PREVIEW_PATH } from '../../../cms/domain/site/preview.ts'
import { readableAddress } from '../../../cms/domain/values/readable-address.ts'
import { logOut } from '../../client/log-out.ts'
import { Button } from '../../ui/Button.tsx'
import { MfaGate } from '../../ui/login/MfaGate.tsx'
import { Panel, Waiting } from '../../ui/login/Panel.tsx'
import { HOME_AFTER_LOGIN } from './visit.ts'

/** The server sends anyone without staff power from these back here. Other pages guard themselves. */
const CMS_PATH = /^\/((cms|preview)([/?#]|$)|_next\/|__nextjs)/

function Redirect({ to }: { to: string }): ReactElement {
  useEffect(() => location.replace(to), [to])
  return <Waiting label="One moment" />
}

/** Takes someone who is logged in to where they were going. */
export function Onward({ user, next }: { user: SessionUser; next: string }): ReactElement {
  if (!CMS_PATH.test(next)) return <Redirect to={next} />
  const isForEditors = user.role === 'support' && next.startsWith(PREVIEW_PATH)
  if (isStaffRole(user.role) && !isForEditors) {
    return (
      <MfaGate user={user}>
        <Redirect to={next} />
      </MfaGate>
    )
  }
  return (
    <Panel
      title="Access Denied"
      intro={`That page is for the shop's ${isForEditors ? 'editors' : 'staff'}, and you are logged in as ${readableAddress(user.email)}.`}
    >
      <a className="btn btn-primary" href={HOME_AFTER_LOGIN}>
        Go to My Songs
      </a>
      <Button variant="secondary" onClick={() => void logOut({ to: loginPath(next) })}>
        Use Another Account
      </Button>
    </Panel>
  )
}
