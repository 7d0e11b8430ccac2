import type { ReactElement } from 'react'
import type { MoneyBack } from '../../../cms/domain/payments/books.ts'
import type { CustomerPayment } from '../../../cms/domain/payments/customer-payment.ts'
import { receiptRows } from '../../../cms/domain/payments/receipt.ts'
import { formatMoney } from '../../../cms/domain/values/money.ts'
import { Row } from '../orders/OrderLines.tsx'

const MONEY_BACK: Record<keyof MoneyBack, string> = {
  refunded: 'Refunded',
  reversed: 'Returned by your bank',
  underWay: 'Refund under way',
  outstanding: 'Still owed to you',
}

export function PaymentRows({ payment }: { payment: CustomerPayment }): ReactElement {
  const { receiptNumber, moneyBack, taxRefunded, currency } = payment
  const signed = (amount: number): string =>
    (amount < 0 ? '−' : '') + formatMoney(Math.abs(amount), currency)
  // A payment made in error bought nothing, so it has only its total.
  const rows = receiptRows(payment, 'Total paid').filter(
    ({ role }) => receiptNumber || role === 'total',
  )
  return (
    <dl className="grid gap-1">
      {rows.map(({ label, amount, role }, index) => (
        <Row key={index} name={label} amount={signed(amount)} strong={role === 'total'} />
      ))}
      {Object.entries(MONEY_BACK).map(([part, name]) => {
        const amount = moneyBack[part as keyof MoneyBack]
        return amount ? <Row key={part} name={name} amount={signed(-amount)} /> : null
      })}
      {taxRefunded > 0 && <Row name="Tax in the refunds" amount={signed(taxRefunded)} />}
    </dl>
  )
}
