import { useEffect, useState, type ComponentProps, type ReactElement } from 'react'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import { Button } from '../Button.tsx'
import { QrCode } from '../QrCode.tsx'
import { CodeForm } from './CodeForm.tsx'

type Enrolment = { secret: string; uri: string } | { problem: string }

export function MfaSetup({
  onPassed,
}: Pick<ComponentProps<typeof CodeForm>, 'onPassed'>): ReactElement {
  const [enrolment, setEnrolment] = useState<Enrolment>()
  useEffect(() => {
    if (enrolment) return
    http.post<Enrolment>('/api/mfa/enrol').then(setEnrolment, (error: unknown) => {
      setEnrolment({ problem: errorMessage(error, 'Failed to set up MFA. Please try again.') })
    })
  }, [enrolment])

  if (!enrolment) return <div role="status" aria-label="Preparing" className="skeleton h-96" />
  if ('problem' in enrolment) {
    return (
      <div className="grid gap-4">
        <p className="notice notice-danger" role="alert">
          {enrolment.problem}
        </p>
        <Button onClick={() => setEnrolment(undefined)}>Try Again</Button>
      </div>
    )
  }
  return (
    <div className="grid gap-5">
      <div className="card grid justify-items-center gap-3 text-center">
        <QrCode
          text={enrolment.uri}
          label="QR code for your authenticator app"
          className="size-56"
        />
        <p className="text-sm text-muted">
          Cannot scan it?{' '}
          <a className="link" href={enrolment.uri}>
            Open your app
          </a>{' '}
          or type in this secret:
        </p>
        <output aria-label="Secret" className="font-mono text-sm break-all select-all">
          {enrolment.secret}
        </output>
      </div>
      <CodeForm kind="app" onPassed={onPassed} />
    </div>
  )
}
