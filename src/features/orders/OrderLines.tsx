import type { ReactElement } from 'react'
import type { OrderLine } from '../../../cms/domain/catalogue/quote.ts'
import type { MoneyBack } from '../../../cms/domain/payments/books.ts'
import { formatMoney } from '../../../cms/domain/values/money.ts'

interface Props {
  lines: OrderLine[]
  total: number
  /** Once it is paid: less than the total if a promotion code was used. */
  payment?: { amountPaid: number; moneyBack: MoneyBack }
}

const MONEY_BACK: Record<keyof MoneyBack, string> = {
  refunded: 'Refunded',
  reversed: 'Returned by your bank',
  underWay: 'Refund under way',
  outstanding: 'Still owed to you',
}

function Row({
  name,
  amount,
  strong,
}: {
  name: string
  amount: string
  strong?: boolean
}): ReactElement {
  return (
    <div
      className={`flex justify-between gap-4 ${strong ? 'mt-2 border-t pt-3 text-lg font-semibold' : ''}`}
    >
      <dt className="min-w-0">{name}</dt>
      <dd className="shrink-0 tabular-nums">{amount}</dd>
    </div>
  )
}

export function OrderLines({ lines, total, payment }: Props): ReactElement {
  const charged = payment?.amountPaid ?? total
  return (
    <dl className="grid gap-1">
      {lines.map(({ key, kind, name, price }) => (
        <Row key={`${kind} ${key}`} name={name} amount={formatMoney(price)} />
      ))}
      {charged < total && <Row name="Discount" amount={`−${formatMoney(total - charged)}`} />}
      <Row name={payment ? 'Total paid' : 'Total'} amount={formatMoney(charged)} strong />
      {Object.entries(MONEY_BACK).map(([part, name]) => {
        const amount = payment?.moneyBack[part as keyof MoneyBack]
        return amount ? <Row key={part} name={name} amount={`−${formatMoney(amount)}`} /> : null
      })}
    </dl>
  )
}
