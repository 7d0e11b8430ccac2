import { useState } from 'react'
import { errorMessage } from '../../../cms/browser/http.ts'
import type { AdditionRequest } from '../../../cms/domain/making/addition-request.ts'
import { goToPayment, NO_CHECKOUT_URL, useLeaving } from '../orders/go-to-payment.ts'

interface Paying {
  pay(request: AdditionRequest): Promise<void>
  busy: boolean
  problem: string | null
}

/** `onRefused` reads the offers again, since a refusal most often means that they have changed. */
export function usePaying(orderId: string, onRefused: () => void): Paying {
  const [busy, setBusy] = useLeaving()
  const [problem, setProblem] = useState<string | null>(null)
  async function pay(request: AdditionRequest): Promise<void> {
    setBusy(true)
    setProblem(null)
    const failure = await goToPayment(`/api/orders/${orderId}/additions`, request).then(
      (left) => (left ? null : NO_CHECKOUT_URL),
      (error: unknown) => errorMessage(error),
    )
    if (!failure) return
    setProblem(failure)
    setBusy(false)
    onRefused()
  }
  return { pay, busy, problem }
}
