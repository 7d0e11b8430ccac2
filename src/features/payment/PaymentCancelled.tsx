import { useStore } from '@nanostores/react'
import { type ReactElement, useEffect, useState } from 'react'
import { errorMessage, HttpError, isStale } from '../../../cms/browser/http.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import { loginPath } from '../../../cms/domain/accounts/next-path.ts'
import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import { $session } from '../../client/session.ts'
import { Button } from '../../ui/Button.tsx'
import { Confirm } from '../../ui/Confirm.tsx'
import { useHydrated } from '../../ui/use-hydrated.ts'
import { useLeaving } from '../orders/go-to-payment.ts'
import { AdditionCancelled } from './AdditionCancelled.tsx'
import { giveUp, linkedOrder, retryPayment } from './after-cancelling.ts'
import { Outcome } from './Outcome.tsx'

const NOT_DISCARDED = 'Your order could not be discarded. Please try again.'

/** Back can lead here after a second try has paid. */
function usePaidOrder(): CustomerOrder | null {
  const { user } = useStore($session, { ssr: 'initial' })
  const id = user && linkedOrder()?.id
  const { data, reload } = useQuery<CustomerOrder>(id ? `/api/my-orders/${id}` : null)
  useEffect(() => {
    addEventListener('pageshow', reload)
    return () => removeEventListener('pageshow', reload)
  }, [reload])
  return data?.paidAt ? data : null
}

function OrderCancelled(): ReactElement {
  const paid = usePaidOrder()
  const order = useHydrated() && linkedOrder()
  const builderPath = order ? `/order-builder?draft=${order.id}` : '/order-builder#review'
  const [busy, setBusy] = useLeaving()
  const [problem, setProblem] = useState<string | null>(null)

  const [asking, setAsking] = useState(false)

  async function attempt(action: () => Promise<void>, fallback: string): Promise<void> {
    setBusy(true)
    setProblem(null)
    try {
      await action()
    } catch (error) {
      if (error instanceof HttpError && error.status === 401) {
        return location.assign(loginPath(location.pathname + location.search))
      }
      if (isStale(error)) setAsking(true)
      else setProblem(errorMessage(error, fallback))
      setBusy(false)
    }
  }

  if (paid) {
    return (
      <Outcome eyebrow={`Order ${paid.number}`} title="This order has been paid">
        <p className="lede">There is nothing more to do here.</p>
        <a href={`/dashboard?order=${paid.id}`} className="btn btn-primary sm:justify-self-start">
          View Dashboard
        </a>
      </Outcome>
    )
  }
  return (
    <Outcome title="Payment Cancelled">
      <p className="lede">
        You left the payment page, so nothing was charged. Your story and your choices are as you
        left them.
      </p>
      {problem && (
        <p role="alert" className="notice notice-danger">
          {problem}
        </p>
      )}
      <div className="flex flex-wrap gap-3 *:max-sm:w-full">
        <Button
          busy={busy}
          onClick={() => attempt(retryPayment, 'Failed to retry payment. Please try again.')}
        >
          Try Payment Again
        </Button>
        <a href={builderPath} className="btn btn-secondary">
          Return to Order Builder
        </a>
      </div>
      <div className="mt-2 flex flex-wrap items-center gap-x-3 border-t pt-3 text-sm">
        <button
          type="button"
          className="link min-h-11 font-semibold"
          aria-describedby="discards"
          disabled={busy}
          onClick={() => attempt(() => giveUp({ edited: false }), NOT_DISCARDED)}
        >
          Return Home
        </button>
        <p id="discards" className="text-muted">
          This discards the order and your draft.
        </p>
      </div>
      {asking && (
        <Confirm
          action="Discard It All"
          onConfirm={() => attempt(giveUp, NOT_DISCARDED)}
          onClose={() => setAsking(false)}
        >
          You have worked on this song since you left the payment page. Discard that too?
        </Confirm>
      )}
    </Outcome>
  )
}

export function PaymentCancelled(): ReactElement {
  const order = useHydrated() && linkedOrder()
  const query = new URLSearchParams(order ? location.search : '')
  const kind = query.get('for')
  if (!order || (kind !== 'addition' && kind !== 'tip')) return <OrderCancelled />
  return <AdditionCancelled orderId={order.id} kind={kind} since={Number(query.get('since'))} />
}
