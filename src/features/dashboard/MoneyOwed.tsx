import type { ReactElement } from 'react'
import type { MoneyBack } from '../../../cms/domain/payments/books.ts'
import { formatMoney } from '../../../cms/domain/values/money.ts'

/** Stays with the order until the money has gone back. */
export function MoneyOwed({
  underWay,
  outstanding,
  currency,
}: MoneyBack & { currency: string }): ReactElement {
  return (
    <>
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
