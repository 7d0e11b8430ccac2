import type { ReactElement } from 'react'
import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import { formatMoney } from '../../../cms/domain/values/money.ts'

/** Stays with the order until the money has gone back. */
export function MoneyOwed({ order }: { order: CustomerOrder }): ReactElement {
  const { currency, status } = order
  const { underWay, outstanding } = order.moneyBack
  return (
    <>
      {order.surchargeReturned && status !== 'cancelled' && !order.deliveredAt && (
        <p className="text-muted">
          The artist you chose could not make your song, so the surcharge for choosing them goes
          back to you.
        </p>
      )}
      {outstanding > 0 && (
        <p className="notice notice-warning">
          {`We owe you ${formatMoney(outstanding, currency)}, which has not gone back to your card yet. Our team has it on their list.`}
        </p>
      )}
      {underWay > 0 && (
        <p className="notice">
          {`A refund of ${formatMoney(underWay, currency)} is under way, and not complete yet.`}
        </p>
      )}
    </>
  )
}
