import { Printer } from 'lucide-react'
import type { ReactElement } from 'react'
import type { CustomerOrderDetails } from '../../../cms/domain/desks/customer-order.ts'
import { paymentTitle } from '../../../cms/domain/payments/customer-payment.ts'
import { formatDate } from '../../../cms/domain/values/moment.ts'
import { OrderLines } from '../orders/OrderLines.tsx'
import { PaymentRows } from './PaymentRows.tsx'

/** Each payment of an order with its receipt, or what the order will cost. */
export function OrderPayments({ order }: { order: CustomerOrderDetails }): ReactElement {
  const { payments } = order
  const used = payments.filter(({ receiptNumber }) => receiptNumber)
  return (
    <div className="grid gap-5">
      {!order.paidAt && (
        <OrderLines
          lines={order.lines}
          total={order.totalPrice}
          discount={order.appliedDiscount}
          currency={order.currency}
        />
      )}
      {payments.map((payment) => {
        const place = used.indexOf(payment)
        const title = place < 0 ? 'Paid in error' : paymentTitle(used, place)
        return (
          <div key={payment.id} role="group" aria-label={title}>
            {(payments.length > 1 || place < 0) && (
              <p className="mb-1">
                <span className="font-semibold">{title}</span>
                <span className="text-sm text-muted">{` · ${formatDate(payment.paidAt, order.timeZone)}`}</span>
              </p>
            )}
            <PaymentRows payment={payment} />
            {place >= 0 && (
              <a
                href={`/receipt?order=${order.id}${place > 0 ? `&payment=${payment.id}` : ''}`}
                className="link mt-2 inline-flex min-h-11 items-center gap-2 text-sm"
              >
                <Printer size={16} /> {place > 0 ? `View ${title} Receipt` : 'View Receipt'}
              </a>
            )}
          </div>
        )
      })}
    </div>
  )
}
