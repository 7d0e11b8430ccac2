import { useStore } from '@nanostores/react'
import type { ReactElement } from 'react'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import { workingTitle } from '../../../cms/domain/making/song-title.ts'
import type { VerifyResponse } from '../../../cms/domain/payments/payment-responses.ts'
import { formatDay } from '../../../cms/domain/values/moment.ts'
import { formatMoney } from '../../../cms/domain/values/money.ts'
import { $session } from '../../client/session.ts'
import { Sleeve } from '../../ui/Sleeve.tsx'
import { Outcome } from './Outcome.tsx'

interface Props {
  orderId: string
  order: NonNullable<VerifyResponse['order']>
  payment: NonNullable<VerifyResponse['payment']>
}

/** After a tip, or a payment for something that was added to an order. */
export function FurtherConfirmation({ orderId, order, payment }: Props): ReactElement {
  const { user, status } = useStore($session)
  const { data: own, failed } = useQuery<CustomerOrder>(user ? `/api/my-orders/${orderId}` : null)
  const isLoaded = status !== 'loading' && (!user || own || failed)
  const isTip = payment.kind === 'tip'
  return (
    <div data-tint={own?.theme.tint}>
      <Outcome
        eyebrow={`Order ${order.number}`}
        title={isTip ? 'Thank You for Your Tip' : 'Added to Your Order'}
        picture={
          <Sleeve
            title={own ? own.song?.title || workingTitle(own) : 'Your Song'}
            theme={own?.theme}
            withRecord
            className={`w-full max-md:max-w-64 ${isLoaded ? '' : 'invisible'}`}
          />
        }
      >
        <p className="lede">
          {isTip
            ? 'All of it goes to the artist who made your song.'
            : `Your order now includes: ${payment.bought.join(', ')}.`}
        </p>
        <p className="text-muted">
          {`Your receipt for ${formatMoney(payment.amount)} is on its way by email.`}
          {!isTip &&
            payment.awaitsSong &&
            order.dueDay &&
            ` Your song will be ready by ${formatDay(order.dueDay, 'UTC')}.`}
          {payment.parcelDay &&
            ` Your parcel should be with you by ${formatDay(payment.parcelDay, 'UTC')}.`}
        </p>
        <div className="mt-2 flex flex-wrap gap-3 *:max-sm:grow">
          <a href={`/dashboard?order=${orderId}`} className="btn btn-primary">
            View Your Order
          </a>
          <a href="/" className="btn btn-secondary">
            Return Home
          </a>
        </div>
      </Outcome>
    </div>
  )
}
