import { type ReactElement, useState } from 'react'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { StudioEarnings } from '../../../cms/domain/desks/studio.ts'
import { ENTRY_LABELS } from '../../../cms/domain/making/earnings.ts'
import { formatDate } from '../../../cms/domain/values/moment.ts'
import { formatMoney } from '../../../cms/domain/values/money.ts'
import { Pager } from '../../ui/Pager.tsx'
import { Awaited } from './Awaited.tsx'
import { Part } from './Part.tsx'
import { PayoutAddress } from './PayoutAddress.tsx'

export function Earnings(): ReactElement {
  const [page, setPage] = useState(1)
  const query = useQuery<StudioEarnings>(`/api/studio/earnings?page=${page}`)
  const { data } = query
  if (!data) return <Awaited query={query} />

  const figures = { 'Owed to you': data.owed, Earned: data.earned, 'Paid out': data.paidOut }
  return (
    <>
      <dl className="tinted grid grid-cols-2 gap-6 rounded-2xl p-6 sm:grid-cols-3 sm:p-8">
        {Object.entries(figures).map(([name, cents]) => (
          <div key={name} className="max-sm:first:col-span-2">
            <dt className="text-sm text-muted">{name}</dt>
            <dd className="font-display text-3xl sm:text-4xl">{formatMoney(cents)}</dd>
          </div>
        ))}
      </dl>
      <PayoutAddress />
      <Part title="Ledger">
        {data.lines.length === 0 && (
          <p className="text-muted">Your fee appears here when your first song is delivered.</p>
        )}
        <ul className="divide-y empty:hidden">
          {data.lines.map(({ id, kind, amount, orderNumber, reference, createdAt }) => (
            <li key={id} className="flex items-baseline justify-between gap-4 py-3">
              <p className="min-w-0">
                {ENTRY_LABELS[kind]}
                <span className="block text-sm text-muted">
                  {[formatDate(createdAt), orderNumber, reference].filter(Boolean).join(' · ')}
                </span>
              </p>
              <p
                className={`shrink-0 font-semibold tabular-nums ${amount > 0 ? 'text-success' : ''}`}
              >
                {formatMoney(amount)}
              </p>
            </li>
          ))}
        </ul>
        <Pager page={data.page} totalPages={data.totalPages} onChange={setPage} />
      </Part>
    </>
  )
}
