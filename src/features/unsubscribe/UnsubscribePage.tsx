import { type ReactElement, type ReactNode, useState } from 'react'
import { errorMessage, http, HttpError } from '../../../cms/browser/http.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import { Button } from '../../ui/Button.tsx'
import { LoadFailed } from '../../ui/LoadFailed.tsx'
import { useHydrated } from '../../ui/use-hydrated.ts'

interface Subscription {
  subscribed: boolean
}

const STILL_SENT = 'Emails about your orders and your account still reach you.'

function Sheet(props: { title: string; text: string; children?: ReactNode }): ReactElement {
  return (
    <div className="grid justify-items-center gap-6 text-center">
      <div aria-live="polite">
        <p className="eyebrow mb-3">Follow-up emails</p>
        <h1 className="title-lg">{props.title}</h1>
        <p className="lede mx-auto mt-3">{props.text}</p>
      </div>
      {props.children}
      <a className="link inline-flex min-h-11 items-center" href="/account#emails">
        Choose in your account
      </a>
    </div>
  )
}

function Choice({ path, ...first }: Subscription & { path: string }): ReactElement {
  const [changedTo, setChangedTo] = useState<boolean>()
  const [busy, setBusy] = useState(false)
  const [problem, setProblem] = useState('')
  const subscribed = changedTo ?? first.subscribed

  async function change(): Promise<void> {
    setBusy(true)
    setProblem('')
    try {
      await (subscribed ? http.post(path, {}) : http.delete(path))
      setChangedTo(!subscribed)
    } catch (error) {
      setProblem(errorMessage(error))
    }
    setBusy(false)
  }

  const words = !subscribed
    ? {
        title: 'You are unsubscribed',
        text: `We will send no reminders, and will not ask for a review. ${STILL_SENT}`,
      }
    : changedTo
      ? {
          title: 'You are subscribed again',
          text: 'We will send the reminders that you ask for, and one request for a review after a gift is played.',
        }
      : {
          title: 'Would you rather not hear from us?',
          text: `One tap stops all reminders and requests for a review. ${STILL_SENT}`,
        }
  return (
    <Sheet {...words}>
      <Button
        variant={subscribed && !changedTo ? 'primary' : 'secondary'}
        busy={busy}
        onClick={() => void change()}
      >
        {subscribed ? 'Unsubscribe' : 'Subscribe Again'}
      </Button>
      {problem && (
        <p role="alert" className="notice notice-danger">
          {problem}
        </p>
      )}
    </Sheet>
  )
}

/** One built page serves every link. Opening it changes nothing, since mail scanners open links too. */
export function UnsubscribePage(): ReactElement {
  const token = useHydrated() ? (location.pathname.split('/')[2] ?? '') : null
  const path = `/api/unsubscribe/${token}`
  const { data, failed, error, reload } = useQuery<Subscription>(token ? path : null)

  if (token === '' || (error instanceof HttpError && error.status === 404)) {
    return (
      <Sheet
        title="Part of this link is missing"
        text="Please open it again from the email, or switch these emails off in your account."
      />
    )
  }
  if (failed) return <LoadFailed message="This page could not be loaded." onRetry={reload} />
  if (!data) return <div className="skeleton h-64" />
  return <Choice {...data} path={path} />
}
