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

interface Props {
  lines: OrderLine[]
  /** Before the discount. */
  total: number
  discount?: { code: string; amount: number } | null
  currency: string
}

/** What an order will cost. `PaymentRows` has what it did cost. */
export function OrderLines({ lines, total, discount, currency }: Props): ReactElement {
  const { code, amount = 0 } = discount ?? {}
  return (
    <dl className="grid gap-1">
      {lines.map(({ key, kind, name, price }) => (
        <Row key={`${kind} ${key}`} name={name} amount={formatMoney(price, currency)} />
      ))}
      {amount > 0 && <Row name={`Discount ${code}`} amount={`−${formatMoney(amount, currency)}`} />}
      <Row name="Total" amount={formatMoney(total - amount, currency)} strong />
    </dl>
  )
}
