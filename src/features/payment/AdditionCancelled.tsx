import { useStore } from '@nanostores/react'
import { type ReactElement, useEffect } from 'react'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { AdditionOffers } from '../../../cms/domain/making/addition-request.ts'
import { $session } from '../../client/session.ts'
import { Outcome } from './Outcome.tsx'

interface Props {
  orderId: string
  kind: 'addition' | 'tip'
  /** When the payment page was opened, in milliseconds. */
  since: number
}

/** The customer left the payment page of an addition or a tip. Back can lead here after a second try has paid. */
export function AdditionCancelled({ orderId, kind, since }: Props): ReactElement {
  const { user } = useStore($session)
  const { data, reload } = useQuery<AdditionOffers>(
    user ? `/api/orders/${orderId}/additions` : null,
  )
  useEffect(() => {
    addEventListener('pageshow', reload)
    return () => removeEventListener('pageshow', reload)
  }, [reload])
  const hasPaid = data?.paid.some((each) => each.kind === kind && Date.parse(each.paidAt) >= since)
  const left = kind === 'tip' ? 'No tip was sent' : 'Nothing was added'

  return (
    <Outcome title={hasPaid ? 'You have paid since' : left}>
      <p className="lede">
        {hasPaid
          ? 'A payment went through after you opened that page. Your order shows what it was for.'
          : 'You left the payment page, so nothing more was charged. Your order is as it was.'}
      </p>
      <div className="flex flex-wrap gap-3 *:max-sm:w-full">
        <a href={`/dashboard?order=${orderId}`} className="btn btn-primary">
          View Your Order
        </a>
        {!hasPaid && (
          <a href={`/dashboard?order=${orderId}&part=add`} className="btn btn-secondary">
            Choose Again
          </a>
        )}
      </div>
    </Outcome>
  )
}
