import { type KeyboardEvent, type ReactElement, useState } from 'react'
import { storedDraft } from '../../client/stored-draft.ts'
import { Panel } from '../../ui/login/Panel.tsx'
import { useHydrated } from '../../ui/use-hydrated.ts'
import { AskForCode } from './AskForCode.tsx'
import { type AwaitedCode, awaitedCode, forgetAwaitedCode } from './awaited-code.ts'
import { CheckInbox, type Credentials } from './CheckInbox.tsx'
import { EnterCode } from './EnterCode.tsx'
import { ForgotPassword } from './ForgotPassword.tsx'
import { LoginForm } from './LoginForm.tsx'
import { SignUpForm } from './SignUpForm.tsx'
import type { Mode } from './visit.ts'

const TABS = {
  login: { label: 'Login', title: 'Welcome back', intro: 'Your songs are where you left them.' },
  signup: {
    label: 'Sign Up',
    title: 'Create your account',
    intro: 'It keeps your story private and your song safe.',
  },
  code: {
    label: 'By Code',
    title: 'No password needed',
    intro: 'We mail you six digits, which log you in or make your account.',
  },
}
const USUAL_ORDER = ['login', 'signup', 'code'] as const
const CODE_FIRST = ['code', 'login', 'signup'] as const

/** Login, sign-up, the mailed code and the request for a new password. The name and address go along. */
export function Entrance({
  askedMode,
  next,
}: {
  askedMode?: Mode
  next: string | null
}): ReactElement {
  const [chosenMode, setMode] = useState<Mode>()
  const [email, setEmail] = useState('')
  const [fullName, setFullName] = useState('')
  const [waiting, setWaiting] = useState<Credentials>()
  const isHydrated = useHydrated()
  // Undefined until the tab's storage can be read.
  const [sent, setSent] = useState<AwaitedCode | null>()
  if (isHydrated && sent === undefined) setSent((askedMode !== 'forgot' && awaitedCode()) || null)
  const isOrdering = /^\/(create|order-builder)\b/.test(next ?? '') && Boolean(storedDraft())
  // The reader of a follow-up mail has their inbox at hand, and may never have had a password.
  const tabs = isOrdering || next?.includes('utm_source=email') ? CODE_FIRST : USUAL_ORDER
  const mode = chosenMode ?? askedMode ?? tabs[0]
  const shared = { email, onEmail: setEmail, next }

  if (sent) {
    const back = (): void => {
      forgetAwaitedCode()
      setEmail(sent.email)
      setFullName(sent.fullName ?? '')
      setMode('code')
      setSent(null)
    }
    return <EnterCode awaited={sent} {...{ next, isOrdering }} onSent={setSent} onBack={back} />
  }
  if (waiting) return <CheckInbox credentials={waiting} onBack={() => setWaiting(undefined)} />
  if (mode === 'forgot') {
    const back = (): void => (askedMode === 'forgot' ? location.assign('/auth') : setMode('login'))
    return <ForgotPassword {...shared} onBack={back} />
  }

  function switchByArrow({ key, currentTarget }: KeyboardEvent): void {
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return
    const at = tabs.findIndex((name) => name === mode) + (key === 'ArrowLeft' ? -1 : 1)
    const other = currentTarget.querySelector<HTMLElement>(`#tab-${tabs.at(at % tabs.length)}`)
    other?.focus()
    other?.click()
  }

  const whileOrdering =
    mode === 'code'
      ? 'Your story is saved. We mail you six digits, and then you go straight on to payment. No password needed.'
      : 'Your story is saved. Log in or sign up, and we will take you straight back to it.'
  const { title, intro } = TABS[mode]
  return (
    <Panel title={isOrdering ? 'One more step' : title} intro={isOrdering ? whileOrdering : intro}>
      <div role="tablist" aria-label="Account" className="tabs" onKeyDown={switchByArrow}>
        {tabs.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            className="tab"
            aria-selected={name === mode}
            disabled={!isHydrated}
            tabIndex={name === mode ? 0 : -1}
            onClick={() => setMode(name)}
          >
            {TABS[name].label}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={`tab-${mode}`} className="grid gap-2">
        {mode === 'code' && (
          <AskForCode {...shared} fullName={fullName} takesFocus={!chosenMode} onSent={setSent} />
        )}
        {mode === 'login' && (
          <LoginForm
            {...shared}
            onForgot={() => setMode('forgot')}
            onCode={() => setMode('code')}
          />
        )}
        {mode === 'signup' && (
          <SignUpForm
            {...shared}
            fullName={fullName}
            onFullName={setFullName}
            onSignedUp={setWaiting}
            onForgot={() => setMode('forgot')}
          />
        )}
      </div>
    </Panel>
  )
}
