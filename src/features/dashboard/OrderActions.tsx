import { Download } from 'lucide-react'
import type { ReactElement } from 'react'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import { amountDue } from '../../../cms/domain/orders/amount-due.ts'
import { promisedDate } from '../../../cms/domain/orders/promised-date.ts'
import { explainDownload } from '../../client/explain-download.ts'
import { toast } from '../../client/toast.ts'
import { draftPath } from '../../client/unfinished-songs.ts'
import { Button } from '../../ui/Button.tsx'
import { NO_CHECKOUT_URL, useLeaving } from '../orders/go-to-payment.ts'
import { payOrder } from '../orders/pay-order.ts'

/** What the dashboard does for any of its orders. */
export interface OrderTasks {
  isReviewed(order: CustomerOrder): boolean
  review(order: CustomerOrder): void
  cancel(order: CustomerOrder): void
  refresh(): void
}

interface Props {
  order: CustomerOrder
  tasks: OrderTasks
}

/** A plain link, so the download starts whether or not it could be noted. */
export function DownloadLink({
  orderId,
  original,
}: {
  orderId: string
  original?: string
}): ReactElement {
  return (
    <a
      href={`/api/orders/${orderId}/download${original ? '?format=original' : ''}`}
      download
      className={`btn btn-sm ${original ? 'btn-secondary' : 'btn-primary'}`}
      onClick={({ currentTarget }) => {
        explainDownload(currentTarget.href)
        http.post('/api/track-download', { orderId }, { keepalive: true }).catch(() => undefined)
      }}
    >
      <Download /> {original ? `Original ${original.toUpperCase()}` : 'Download Song'}
    </a>
  )
}

function PayButton({ order, tasks }: Props): ReactElement {
  const [busy, setBusy] = useLeaving()
  async function pay(): Promise<void> {
    setBusy(true)
    const shown = { expectedTotal: amountDue(order), expectedDueAt: promisedDate(order).toJSON() }
    const problem = await payOrder(order.id, shown).then(
      (left) => (left ? null : NO_CHECKOUT_URL),
      (error: unknown) =>
        errorMessage(error, 'Failed to create checkout session. Please try again.'),
    )
    if (!problem) return
    toast(problem, { tone: 'error' })
    setBusy(false)
    tasks.refresh()
  }
  return (
    <Button size="sm" busy={busy} onClick={pay}>
      Pay Now
    </Button>
  )
}

/** The next thing to do with an order, on its card and in its details. */
export function OrderActions({ order, tasks }: Props): ReactElement | null {
  if (order.confirmingPayment) return null
  if (order.status === 'pending') {
    return (
      <>
        <PayButton {...{ order, tasks }} />
        <a href={draftPath(order.id, '#review')} className="btn btn-sm btn-secondary">
          Change
        </a>
        <Button variant="secondary" size="sm" onClick={() => tasks.cancel(order)}>
          Discard
        </Button>
      </>
    )
  }
  if (!order.song) return null
  return (
    <>
      <DownloadLink orderId={order.id} />
      {!tasks.isReviewed(order) && (
        <Button variant="secondary" size="sm" onClick={() => tasks.review(order)}>
          Leave a Review
        </Button>
      )}
    </>
  )
}
