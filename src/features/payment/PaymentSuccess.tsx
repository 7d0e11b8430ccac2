import { type ReactElement, useCallback, useEffect, useState } from 'react'
import { http } from '../../../cms/browser/http.ts'
import { useRefresh } from '../../../cms/browser/use-refresh.ts'
import {
  PAYMENT_PROBLEMS,
  type PaymentState,
  type VerifyResponse,
} from '../../../cms/domain/payments/payment-responses.ts'
import { forgetPaidDraft } from '../../client/draft-store.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../../ui/Button.tsx'
import { SupportLine } from '../orders/SupportLine.tsx'
import { Confirmation } from './Confirmation.tsx'
import { FurtherConfirmation } from './FurtherConfirmation.tsx'
import { Outcome } from './Outcome.tsx'

type Failure = Exclude<PaymentState, 'paid'>

const HEADINGS: Record<Failure, string> = {
  unknown: 'Order data not found',
  unpaid: 'Your order is not paid yet',
  expired: 'The payment page has expired',
  refunded: 'Your payment is being returned',
  unverified: 'Payment Received, but Error Occurred',
}

const STILL_CONFIRMING =
  'We are still confirming your payment. Please do not pay again. We keep checking, and send your receipt as soon as it is confirmed.'

const failure = (state: Failure): VerifyResponse => ({ success: false, state, orderId: null })

async function verify(): Promise<VerifyResponse> {
  const sessionId = new URLSearchParams(location.search).get('session_id')
  if (!sessionId) return failure('unknown')
  const response = await http
    .post<VerifyResponse>('/api/verify-payment-and-create-order', { sessionId })
    .catch(({ status }: { status?: number }) => failure(status === 400 ? 'unknown' : 'unverified'))
  if (response.order && !response.payment)
    void forgetPaidDraft(response.order.draftId ?? `${response.orderId}`)
  return response
}

export function PaymentSuccess({ supportEmail }: { supportEmail: string }): ReactElement {
  const [response, setResponse] = useState<VerifyResponse | null>(null)
  const check = useCallback(() => {
    setResponse(null)
    void verify().then((first) => {
      if (first.state === 'unverified') toast('Failed to verify payment', { tone: 'error' })
      setResponse(first)
    })
  }, [])
  useEffect(check, [check])
  const isConfirming = response?.state === 'unverified'
  const checkQuietly = useCallback(() => {
    if (isConfirming) void verify().then(setResponse)
  }, [isConfirming])
  useRefresh(checkQuietly, 15_000)

  if (!response) {
    return (
      <Outcome title="Verifying your payment...">
        <p className="lede">This takes a moment. Your order is safe if you leave this page.</p>
      </Outcome>
    )
  }
  const { state, orderId, order, kind, payment, error } = response
  if (state === 'paid' && orderId && order && payment)
    return <FurtherConfirmation orderId={orderId} order={order} payment={payment} />
  if (state === 'paid' && orderId && order) return <Confirmation {...order} orderId={orderId} />

  const problem = state === 'paid' ? 'unverified' : state
  // The shop has answered, and goes on asking Stripe. Otherwise this page could not reach the shop.
  const isWithStripe = problem === 'unverified' && orderId !== null
  const mayChange = problem === 'unverified' || problem === 'unpaid'
  return (
    <Outcome title={kind && problem === 'unpaid' ? 'This is not paid yet' : HEADINGS[problem]}>
      <p className="lede">
        {isWithStripe ? STILL_CONFIRMING : (error ?? PAYMENT_PROBLEMS[problem])}
      </p>
      {problem === 'unknown' && (
        <p className="notice">
          This link may be incomplete. If you paid, your order is on your dashboard and your receipt
          is in your inbox.
        </p>
      )}
      {problem === 'unverified' && !isWithStripe && (
        <p className="notice">
          Please do not pay again. If your payment went through, your order stands and your receipt
          follows by email.
        </p>
      )}
      <div className="flex flex-wrap gap-3 *:max-sm:grow">
        {mayChange && <Button onClick={check}>Check Again</Button>}
        {problem === 'expired' && !kind && (
          <a href={`/order-builder?draft=${orderId}`} className="btn btn-primary">
            Return to Order Builder
          </a>
        )}
        <a
          href={orderId ? `/dashboard?order=${orderId}` : '/dashboard'}
          className="btn btn-secondary"
        >
          View Dashboard
        </a>
      </div>
      <SupportLine email={supportEmail} />
    </Outcome>
  )
}
