import { useStore } from '@nanostores/react'
import { useEffect, type ReactNode } from 'react'
import type { SessionUser } from '../../../cms/domain/accounts/account.ts'
import { loginPath } from '../../../cms/domain/accounts/next-path.ts'
import type { Role } from '../../../cms/domain/accounts/roles.ts'
import { $session, loadSession } from '../../client/session.ts'
import { toast } from '../../client/toast.ts'
import { MfaGate } from './MfaGate.tsx'
import { Panel, Waiting } from './Panel.tsx'
import { Unreachable } from './Unreachable.tsx'

interface Props {
  /** Who may enter; anyone who is logged in when left out. */
  roles?: Role[]
  /** Sends others home with this toast. Without it they see the "Access Denied" screen. */
  refusalToast?: string
  /** Refuses visitors like any other outsider, instead of sending them to log in. */
  refuseVisitors?: boolean
  /** Where an editor who is refused can do the same in the CMS. */
  forEditors?: string
  children: ReactNode | ((user: SessionUser) => ReactNode)
}

function loginAndReturn(): string {
  const here = location.pathname + location.search + location.hash
  return here === '/dashboard' ? '/auth' : loginPath(here)
}

/** The guard of a private page. It is a courtesy: the server decides what anyone gets. */
export function RequireLogin(props: Props): ReactNode {
  const { roles, refusalToast, refuseVisitors, forEditors, children } = props
  const { status, user } = useStore($session, { ssr: 'initial' })
  const isVisitor = status === 'anonymous'
  const isRefused = user
    ? Boolean(roles && !roles.includes(user.role))
    : isVisitor && refuseVisitors

  useEffect(() => {
    if (isRefused && refusalToast) {
      toast(refusalToast, { tone: 'error', afterNavigation: true })
      location.replace('/')
    } else if (isVisitor && !isRefused) {
      location.replace(loginAndReturn())
    }
  }, [isRefused, isVisitor, refusalToast])

  if (status === 'unreachable') return <Unreachable onRetry={() => void loadSession()} />
  if (isRefused && !refusalToast) {
    const otherWay = user?.role === 'editor' && forEditors
    const whose = `This page is for the shop's ${roles?.includes('artist') ? 'artists' : 'admins'}.`
    return (
      <Panel
        title="Access Denied"
        intro={otherWay ? `${whose} Editors do this in the CMS.` : whose}
      >
        <div className="flex flex-wrap gap-3">
          {otherWay && (
            <a className="btn btn-primary" href={otherWay}>
              Open the CMS
            </a>
          )}
          <a className={otherWay ? 'btn btn-secondary' : 'btn btn-primary'} href="/">
            Go Home
          </a>
          {isVisitor && (
            <a className="btn btn-secondary" href={loginAndReturn()}>
              Staff Login
            </a>
          )}
        </div>
      </Panel>
    )
  }
  if (!user || isRefused) return <Waiting label="Checking your login" />
  // Keyed, so that nothing of one account stays when another tab logs in to a different one.
  return (
    <MfaGate key={user.id} user={user}>
      {typeof children === 'function' ? children(user) : children}
    </MfaGate>
  )
}
