import type { ReactElement } from 'react'
import type { OrderLine } from '../../../cms/domain/catalogue/quote.ts'
import { formatMoney } from '../../../cms/domain/values/money.ts'

interface RowProps {
  name: string
  amount: string
  strong?: boolean
}

export function Row({ name, amount, strong }: RowProps): ReactElement {
  return (
    <div
      className={`flex justify-between gap-4 ${strong ? 'mt-2 border-t pt-3 text-lg font-semibold' : ''}`}
    >
      <dt className="min-w-0">{name}</dt>
      <dd className="shrink-0 tabular-nums">{amount}</dd>
    </div>
  )
}

/** What an order will cost. `PaymentRows` has what it did cost. */
export function OrderLines({ lines, total }: { lines: OrderLine[]; total: number }): ReactElement {
  return (
    <dl className="grid gap-1">
      {lines.map(({ key, kind, name, price }) => (
        <Row key={`${kind} ${key}`} name={name} amount={formatMoney(price)} />
      ))}
      <Row name="Total" amount={formatMoney(total)} strong />
    </dl>
  )
}
