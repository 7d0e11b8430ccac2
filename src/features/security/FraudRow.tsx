import { type ReactElement, useState } from 'react'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import type { FraudAlert } from '../../../cms/domain/desks/security-report.ts'
import { FRAUD_FACTORS, type RiskLevel } from '../../../cms/domain/payments/fraud-score.ts'
import { formatMoney } from '../../../cms/domain/values/money.ts'
import { toast } from '../../client/toast.ts'
import { Badge, type BadgeTone } from '../../ui/Badge.tsx'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { Moment } from './Moment.tsx'

const TONES: Record<RiskLevel, BadgeTone> = {
  critical: 'danger',
  high: 'danger',
  medium: 'warning',
  low: 'neutral',
}

interface Props {
  alert: FraudAlert
  onChange: () => void
}

function UnblockButton({ alert, onChange }: Props): ReactElement {
  const [step, setStep] = useState<'idle' | 'asking' | 'unblocking'>('idle')

  async function unblock(): Promise<void> {
    setStep('unblocking')
    try {
      await http.post(`/api/fraud-alerts/${alert.id}/release`)
      toast('Order released', { description: 'We have told the customer that they can pay.' })
    } catch (error) {
      toast(errorMessage(error, 'Failed to release the order'), { tone: 'error' })
    }
    setStep('idle')
    onChange()
  }

  return (
    <>
      <Button variant="secondary" size="sm" onClick={() => setStep('asking')}>
        Release
      </Button>
      <Dialog
        open={step !== 'idle'}
        onClose={() => setStep('idle')}
        title={`Release order ${alert.order.number}?`}
        description="The customer gets an email and can pay for this and any other order. Stripe still checks their card."
      >
        <div className="flex flex-wrap justify-end gap-3">
          <Button variant="ghost" onClick={() => setStep('idle')}>
            Keep it blocked
          </Button>
          <Button busy={step === 'unblocking'} onClick={unblock}>
            Release the order
          </Button>
        </div>
      </Dialog>
    </>
  )
}

export function FraudRow({ alert, onChange }: Props): ReactElement {
  const { order, riskLevel, releasedAt, customerEmail } = alert
  const isBlocked = alert.autoBlocked && !releasedAt
  return (
    <li className="flex justify-between gap-x-6 gap-y-3 py-5 max-sm:flex-col">
      <div className="grid min-w-0 gap-2">
        <p className="flex flex-wrap items-center gap-2 text-sm font-semibold">
          <Badge tone={TONES[riskLevel]}>{riskLevel.toUpperCase()}</Badge>
          <span>{`Score ${alert.score}/100`}</span>
          {isBlocked && <Badge tone="accent">BLOCKED</Badge>}
          {releasedAt && <Badge tone="success">RELEASED</Badge>}
        </p>
        <p className="title-sm wrap-anywhere">
          <bdi>{order.recipientName}</bdi> · {formatMoney(order.totalPrice, order.currency)}
        </p>
        <p className="text-sm wrap-anywhere text-muted">
          <a className="link" href={`/cms/collections/orders/${order.id}`}>
            Order {order.number}
          </a>{' '}
          · {customerEmail ?? 'Deleted account'}
        </p>
        <ul aria-label="Factors" className="flex flex-wrap gap-1.5">
          {alert.factors.map(({ type, points }) => (
            <li key={type}>
              <Badge tone="outline">{`${FRAUD_FACTORS[type].label} +${points}`}</Badge>
            </li>
          ))}
        </ul>
      </div>
      <div className="flex items-center justify-between gap-3 sm:flex-col sm:items-end">
        <Moment time={alert.createdAt} />
        {isBlocked && customerEmail && <UnblockButton alert={alert} onChange={onChange} />}
      </div>
    </li>
  )
}
