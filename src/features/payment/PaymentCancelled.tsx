import { useState, type ReactElement } from 'react'
import { loginPath } from '../../../cms/domain/next-path.ts'
import { errorMessage, HttpError } from '../../client/http.ts'
import { Button } from '../../ui/Button.tsx'
import { useLeaving } from '../orders/go-to-payment.ts'
import { giveUp, retryPayment } from './after-cancelling.ts'
import { Outcome } from './Outcome.tsx'

export function PaymentCancelled(): ReactElement {
  const [busy, setBusy] = useLeaving()
  const [problem, setProblem] = useState<string | null>(null)

  async function attempt(action: () => Promise<void>, fallback: string): Promise<void> {
    setBusy(true)
    setProblem(null)
    try {
      await action()
    } catch (error) {
      if (error instanceof HttpError && error.status === 401) {
        return location.assign(loginPath(location.pathname + location.search))
      }
      setProblem(errorMessage(error, fallback))
      setBusy(false)
    }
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
        <a href="/order-builder" className="btn btn-secondary">
          Return to Order Builder
        </a>
      </div>
      <div className="mt-2 flex flex-wrap items-center gap-x-3 border-t pt-3 text-sm">
        <button
          type="button"
          className="link min-h-11 font-semibold"
          aria-describedby="discards"
          disabled={busy}
          onClick={() => attempt(giveUp, 'Your order could not be discarded. Please try again.')}
        >
          Return Home
        </button>
        <p id="discards" className="text-muted">
          This discards the order and your draft.
        </p>
      </div>
    </Outcome>
  )
}
