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
import { WhileYouWait } from './WhileYouWait.tsx'

type Props = NonNullable<VerifyResponse['order']> & { orderId: string }

/** Without a login the page cannot know whether an artist is free, and so names no time. */
function firstWord(order: CustomerOrderDetails | undefined): string[] {
  const words = `We review your order, and ${order?.artistName ?? 'your artist'} reaches out`
  if (order?.waitsForArtist) return ['Next', `${words} as soon as they are free.`]
  return [order ? 'Within 24 hours' : 'Next', `${words}.`]
}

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
  const next = [
    ['Now', `Your receipt for ${formatMoney(amountPaid, currency)} is on its way by email.`],
    firstWord(order),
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
          Spotted a mistake? You can still{' '}
          <a href={`/dashboard?order=${orderId}&part=story`} className="link">
            correct your brief
          </a>
          .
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
      {isLoaded && <WhileYouWait orderId={orderId} isGift={order?.theme.quiet === false} />}
    </div>
  )
}
