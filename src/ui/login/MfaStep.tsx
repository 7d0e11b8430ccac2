import { type ReactElement, useState } from 'react'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { MfaStatus } from '../../../cms/domain/accounts/account.ts'
import { logOut } from '../../client/log-out.ts'
import { loadSession } from '../../client/session.ts'
import { CodeForm } from './CodeForm.tsx'
import { MfaSetup } from './MfaSetup.tsx'
import { Panel, TextButton, Waiting } from './Panel.tsx'
import { PasswordStep } from './PasswordStep.tsx'
import { RecoveryCodes } from './RecoveryCodes.tsx'
import { Unreachable } from './Unreachable.tsx'

interface Props {
  /** Says that the step must stay on screen although the login has passed. */
  onHold: (hold: boolean) => void
}

/** Asks staff for their code, or has them set up an authenticator if they have none. */
export default function MfaStep({ onHold }: Props): ReactElement {
  const { data: status, failed, reload } = useQuery<MfaStatus>('/api/check-admin-mfa')
  const [phoneIsLost, setPhoneIsLost] = useState(false)
  const [codes, setCodes] = useState<string[]>()
  const leave = <TextButton onClick={() => void logOut()}>Log out</TextButton>

  function pass(recoveryCodes?: string[]): Promise<unknown> {
    setCodes(recoveryCodes)
    onHold(Boolean(recoveryCodes))
    return loadSession()
  }

  if (codes) {
    return (
      <Panel title="Save your recovery codes">
        <RecoveryCodes codes={codes} onDone={() => onHold(false)} />
      </Panel>
    )
  }
  if (!status)
    return failed ? <Unreachable onRetry={reload} /> : <Waiting label="Checking your login" />
  if (status.needsPassword) return <PasswordStep onLoggedIn={reload}>{leave}</PasswordStep>
  if (!status.mfaEnabled) {
    return (
      <Panel
        title="Set up two-step login"
        intro="Staff accounts need multi-factor authentication (MFA). Scan this with an authenticator app, then enter the 6-digit code that it shows."
      >
        <MfaSetup onPassed={pass} />
        {leave}
      </Panel>
    )
  }
  const kind = phoneIsLost ? 'recovery' : 'app'
  return (
    <Panel
      title="Enter your code"
      intro={
        phoneIsLost
          ? 'Use one of the recovery codes that you saved. If you have none, an admin can reset your two-step login.'
          : 'Open your authenticator app and enter the 6-digit code that it shows.'
      }
    >
      <CodeForm key={kind} kind={kind} autoFocus onPassed={pass} />
      <div className="flex flex-wrap justify-between gap-x-6">
        <TextButton onClick={() => setPhoneIsLost(!phoneIsLost)}>
          {phoneIsLost ? 'Use the app instead' : 'Lost your phone?'}
        </TextButton>
        {leave}
      </div>
    </Panel>
  )
}
