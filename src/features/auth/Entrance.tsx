import { type KeyboardEvent, type ReactElement, useState } from 'react'
import { storedDraft } from '../../client/stored-draft.ts'
import { Panel } from '../../ui/login/Panel.tsx'
import { useHydrated } from '../../ui/use-hydrated.ts'
import { CheckInbox, type Credentials } from './CheckInbox.tsx'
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
}
const TAB_NAMES = ['login', 'signup'] as const

/** Login, sign-up and the request for a new password. The name and address go along. */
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
  const mode = chosenMode ?? askedMode ?? 'login'
  const shared = { email, onEmail: setEmail, next }

  if (waiting) return <CheckInbox credentials={waiting} onBack={() => setWaiting(undefined)} />
  if (mode === 'forgot') {
    const back = (): void => (askedMode === 'forgot' ? location.assign('/auth') : setMode('login'))
    return <ForgotPassword {...shared} onBack={back} />
  }

  function switchByArrow({ key, currentTarget }: KeyboardEvent): void {
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return
    const other = currentTarget.querySelector<HTMLElement>('[aria-selected=false]')
    other?.focus()
    other?.click()
  }

  const isOrdering = /^\/(create|order-builder)\b/.test(next ?? '') && storedDraft()
  const { title, intro } = TABS[mode]
  return (
    <Panel
      title={isOrdering ? 'One more step' : title}
      intro={
        isOrdering
          ? 'Your story is saved. Log in or sign up, and we will take you straight back to it.'
          : intro
      }
    >
      <div role="tablist" aria-label="Account" className="tabs" onKeyDown={switchByArrow}>
        {TAB_NAMES.map((name) => (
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
        {mode === 'login' ? (
          <LoginForm {...shared} onForgot={() => setMode('forgot')} />
        ) : (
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
