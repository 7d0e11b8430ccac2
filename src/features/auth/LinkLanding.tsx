import { type ReactElement, useEffect, useState } from 'react'
import { errorMessage, http, HttpError } from '../../../cms/browser/http.ts'
import type { LinkPreview, LinkType } from '../../../cms/domain/accounts/account.ts'
import { Panel, Waiting } from '../../ui/login/Panel.tsx'
import { Unreachable } from '../../ui/login/Unreachable.tsx'
import { ConfirmAddress } from './ConfirmAddress.tsx'
import { ConfirmNewAddress } from './ConfirmNewAddress.tsx'
import { SetPassword } from './SetPassword.tsx'
import type { MailedLink, OpenedLink } from './visit.ts'

const SCREENS: Record<LinkType, (props: { link: OpenedLink }) => ReactElement> = {
  signup: ConfirmAddress,
  recovery: SetPassword,
  invite: SetPassword,
  email_change: ConfirmNewAddress,
}

/** Where a mailed link leads. Opening it spends nothing, because mail scanners open it first. */
export function LinkLanding({ link }: { link: MailedLink }): ReactElement {
  const [state, setState] = useState<{ preview: LinkPreview } | { error: unknown }>()
  useEffect(() => {
    if (state) return
    http.post<LinkPreview>('/api/users/preview-link', { token: link.token }).then(
      (preview) => setState({ preview }),
      (error: unknown) => setState({ error }),
    )
  }, [link.token, state])

  if (!state) return <Waiting label="Opening your link" />
  if ('preview' in state) {
    const Screen = SCREENS[link.type]
    return <Screen link={{ ...link, ...state.preview }} />
  }
  if (!(state.error instanceof HttpError && state.error.status === 403)) {
    return <Unreachable onRetry={() => setState(undefined)} />
  }
  const needsPassword = SCREENS[link.type] === SetPassword
  return (
    <Panel
      title={needsPassword ? 'Set New Password' : 'This link no longer works'}
      intro={`${errorMessage(state.error)} ${needsPassword ? 'We can mail you a new one.' : 'Log in to carry on, or to ask for a new one.'}`}
    >
      <a className="btn btn-primary" href={needsPassword ? '/auth?mode=forgot' : '/auth'}>
        {needsPassword ? 'Get a New Link' : 'Go to Login'}
      </a>
    </Panel>
  )
}
