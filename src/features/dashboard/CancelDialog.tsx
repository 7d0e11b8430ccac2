import { type ReactElement, useState } from 'react'
import { errorMessage, http, HttpError } from '../../../cms/browser/http.ts'
import type {
  CustomerOrder,
  CustomerOrderDetails,
} from '../../../cms/domain/desks/customer-order.ts'
import { describeRefund } from '../../../cms/domain/payments/describe-refund.ts'
import type { MoneyResponse } from '../../../cms/domain/payments/payment-responses.ts'
import { formatMoney } from '../../../cms/domain/values/money.ts'
import { syncDraft } from '../../client/draft-store.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'

interface Props {
  order: CustomerOrder & Partial<Pick<CustomerOrderDetails, 'payments'>>
  onClose: () => void
  /** It was cancelled, or has moved on so that it cannot be. */
  onResponse: () => void
}

function consequence(order: Props['order']): string {
  const { status, amountPaid, moneyBack, paymentCard, payments = [] } = order
  const hasOthers = payments.some(
    ({ card, receiptNumber }) => receiptNumber && card !== paymentCard,
  )
  const where = hasOthers ? 'the cards you paid with' : `your ${paymentCard ?? 'card'}`
  const left = amountPaid - moneyBack.refunded - moneyBack.reversed
  if (status === 'pending')
    return 'No song will be made, and its draft is erased. This cannot be undone.'
  if (left === 0) return 'No song will be made. This cannot be undone.'
  return `No song will be made, and ${formatMoney(left, order.currency)} goes back to ${where}. Banks take 5 to 10 business days to show it.`
}

/** Discards an unpaid order, or cancels a paid one with a refund. */
export function CancelDialog({ order, onClose, onResponse }: Props): ReactElement {
  const [busy, setBusy] = useState(false)
  const [problem, setProblem] = useState<string | null>(null)
  const unpaidOnly = order.status === 'pending'

  async function cancel(): Promise<void> {
    setBusy(true)
    try {
      const { refund } = await http.post<MoneyResponse>(`/api/orders/${order.id}/cancel`, {
        unpaidOnly,
      })
      // This browser may still hold the draft that went with it.
      if (unpaidOnly) void syncDraft()
      onResponse()
      toast(unpaidOnly ? 'Order discarded' : 'Order cancelled', {
        description: refund && describeRefund(refund),
      })
    } catch (error) {
      const message = errorMessage(error, 'The order could not be cancelled. Please try again.')
      if (error instanceof HttpError && error.status === 409) {
        onResponse()
        toast(message, { tone: 'warning' })
      }
      setProblem(message)
      setBusy(false)
    }
  }

  return (
    <Dialog
      open
      title={unpaidOnly ? 'Discard this order?' : 'Cancel this order?'}
      description={consequence(order)}
      onClose={onClose}
    >
      {problem && (
        <p role="alert" className="notice notice-danger mb-4">
          {problem}
        </p>
      )}
      <div className="flex flex-wrap justify-end gap-3 *:max-sm:grow">
        <Button variant="secondary" onClick={onClose}>
          Keep Order
        </Button>
        <Button variant="danger" busy={busy} onClick={cancel}>
          {unpaidOnly ? 'Discard Order' : 'Cancel and Refund'}
        </Button>
      </div>
    </Dialog>
  )
}
