import { useEffect, useState, type ComponentProps, type ReactElement } from 'react'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import { Button } from '../Button.tsx'
import { QrCode } from '../QrCode.tsx'
import { CodeForm } from './CodeForm.tsx'

type Offer = { secret: string; uri: string } | { problem: string }

export function MfaSetup({
  onPassed,
}: Pick<ComponentProps<typeof CodeForm>, 'onPassed'>): ReactElement {
  const [offer, setOffer] = useState<Offer>()
  useEffect(() => {
    if (offer) return
    http.post<Offer>('/api/mfa/enrol').then(setOffer, (error: unknown) => {
      setOffer({ problem: errorMessage(error, 'Failed to set up MFA. Please try again.') })
    })
  }, [offer])

  if (!offer) return <div role="status" aria-label="Preparing" className="skeleton h-96" />
  if ('problem' in offer) {
    return (
      <div className="grid gap-4">
        <p className="notice notice-danger" role="alert">
          {offer.problem}
        </p>
        <Button onClick={() => setOffer(undefined)}>Try Again</Button>
      </div>
    )
  }
  return (
    <div className="grid gap-5">
      <div className="card grid justify-items-center gap-3 text-center">
        <QrCode text={offer.uri} label="QR code for your authenticator app" className="size-56" />
        <p className="text-sm text-muted">
          Cannot scan it?{' '}
          <a className="link" href={offer.uri}>
            Open your app
          </a>{' '}
          or type in this secret:
        </p>
        <output aria-label="Secret" className="font-mono text-sm break-all select-all">
          {offer.secret}
        </output>
      </div>
      <CodeForm kind="app" onPassed={onPassed} />
    </div>
  )
}
