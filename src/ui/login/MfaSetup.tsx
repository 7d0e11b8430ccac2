import { useEffect, useState, type ComponentProps, type ReactElement } from 'react'
import { encode } from 'uqr'
import { errorMessage, http } from '../../client/http.ts'
import { Button } from '../Button.tsx'
import { CodeForm } from './CodeForm.tsx'

function QrCode({ text }: { text: string }): ReactElement {
  const { data, size } = encode(text, { border: 4, ecc: 'M' })
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
  return (
    <svg
      role="img"
      aria-label="QR code for your authenticator app"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="size-56 forced-color-adjust-none"
    >
      <rect width={size} height={size} fill="white" />
      <path d={squares.join('')} />
    </svg>
  )
}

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
        <QrCode text={offer.uri} />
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
