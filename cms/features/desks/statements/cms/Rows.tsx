import { Link } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'
import { useQuery } from '../../../../browser/use-query.ts'
import {
  LIST_LABELS,
  type StatementList,
  type StatementRow,
  type StatementRows,
} from '../../../../domain/desks/statement.ts'
import { formatMoment } from '../../../../domain/values/moment.ts'
import { formatMoney } from '../../../../domain/values/money.ts'
import { monthName } from '../../../../domain/values/months.ts'
import { LoadFailed } from '../../../platform/cms-look/LoadFailed.tsx'
import { PageButtons } from '../../../platform/cms-look/PageButtons.tsx'
import { statementLink } from './statement-link.ts'

function Row({ row, timeZone }: { row: StatementRow; timeZone: string }): ReactNode {
  const { label, orderId, orderNumber, artistName, reference, happenedAt } = row
  const details = [happenedAt && formatMoment(happenedAt, timeZone), artistName, reference]
  const ids = [row.stripeId ?? [], row.transactionId ?? []].flat()
  return (
    <li>
      <span>
        <bdi>{label}</bdi>{' '}
        {orderId && <a href={`/cms/collections/orders/${orderId}`}>{orderNumber}</a>}
        <small>{details.filter(Boolean).join(' · ')}</small>
      </span>
      {ids.length > 0 && (
        <span className="statement-ids">
          {ids.map((id) => (
            <code key={id}>{id}</code>
          ))}
        </span>
      )}
      <b>{formatMoney(row.amount, row.currency)}</b>
    </li>
  )
}

interface Props {
  month: string
  list: StatementList
  currency?: string | null
}

export function Rows({ month, list, currency }: Props): ReactNode {
  const [page, setPage] = useState(1)
  const query = new URLSearchParams({ list, page: String(page), ...(currency && { currency }) })
  const { data, failed, reload } = useQuery<StatementRows>(`/api/statements/${month}/rows?${query}`)
  return (
    <>
      <Link href={statementLink(month)} prefetch={false}>
        ← The statement for {monthName(month)}
      </Link>
      <header>
        <div>
          <h1>{LIST_LABELS[list]}</h1>
          <p>
            {monthName(month)}
            {data?.rows.some(({ stripeId }) => stripeId) &&
              " · Search for an id in Stripe's dashboard to find it there."}
          </p>
        </div>
      </header>
      {failed && <LoadFailed what="these rows" onRetry={reload} />}
      {data && (
        <section className="books-card statement-rows" aria-label="Rows">
          {data.totalRows === 0 && <p>There is nothing here for this month.</p>}
          <ul className="books-rows">
            {data.rows.map((row) => (
              <Row key={row.id} row={row} timeZone={data.timeZone} />
            ))}
          </ul>
          <PageButtons of="rows" paging={data} onChange={setPage} />
        </section>
      )}
    </>
  )
}
