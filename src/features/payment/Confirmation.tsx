import { useStore } from '@nanostores/react'
import type { ReactElement } from 'react'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { CustomerOrderDetails } from '../../../cms/domain/desks/customer-order.ts'
import { workingTitle } from '../../../cms/domain/making/song-title.ts'
import type { VerifyResponse } from '../../../cms/domain/payments/payment-responses.ts'
import { formatDay } from '../../../cms/domain/values/moment.ts'
import { formatMoney } from '../../../cms/domain/values/money.ts'
import { $session } from '../../client/session.ts'
import { Sleeve } from '../../ui/Sleeve.tsx'
import { Outcome } from './Outcome.tsx'

type Props = NonNullable<VerifyResponse['order']> & { orderId: string }

/** Quiet enough for a memorial. Names show only to the customer's own login, never to a link alone. */
export function Confirmation({
  orderId,
  number,
  amountPaid,
  currency,
  dueDay,
}: Props): ReactElement {
  const { user, status } = useStore($session)
  const own = useQuery<CustomerOrderDetails>(user ? `/api/my-orders/${orderId}` : null)
  const order = own.data
  const isLoaded = status !== 'loading' && (!user || order || own.failed)
  const artist = order?.artistName ?? 'your artist'
  const next = [
    ['Now', `Your receipt for ${formatMoney(amountPaid, currency)} is on its way by email.`],
    order?.waitsForArtist
      ? ['Next', `We review your order, and ${artist} reaches out as soon as they are free.`]
      : ['Within 24 hours', `We review your order, and ${artist} reaches out.`],
    [
      dueDay ? `By ${formatDay(dueDay, 'UTC')}` : 'Then',
      'Your song is ready to play and download. We email you when it is.',
    ],
  ]

  return (
    <div data-tint={order?.theme.tint}>
      <Outcome
        eyebrow={`Order ${number}`}
        title="Payment Successful"
        picture={
          <Sleeve
            title={order ? workingTitle(order) : 'Your Song'}
            theme={order?.theme}
            withRecord
            className={`w-full max-md:max-w-64 ${isLoaded ? '' : 'invisible'}`}
          />
        }
      >
        <p className="lede">Thank you for trusting us with this story. It is in good hands.</p>
        <ol className={`timeline ${isLoaded ? '' : 'invisible'}`}>
          {next.map(([when, what]) => (
            <li key={when}>
              <p className="font-semibold">{when}</p>
              <p className="text-muted">{what}</p>
            </li>
          ))}
        </ol>
        <p className="text-muted">
          Would others like to add a memory?{' '}
          <a href={`/dashboard?order=${orderId}&part=memories`} className="link">
            Invite family and friends
          </a>
          , or correct your brief, from your order.
        </p>
        <div className="mt-2 flex flex-wrap gap-3 *:max-sm:grow">
          <a href="/dashboard" className="btn btn-primary">
            View Dashboard
          </a>
          <a href="/" className="btn btn-secondary">
            Return Home
          </a>
        </div>
      </Outcome>
    </div>
  )
}
