import { Link } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import type { StatementList, StatementPage } from '../../../../domain/desks/statement.ts'
import { statementLink } from './statement-link.ts'

function counted(count: number, one: string, many: string): string {
  return count === 1 ? `one ${one}` : `${count.toLocaleString('en-US')} ${many}`
}

/** Whether the month agrees with Stripe, and where it does not. */
export function Agreement({ page }: { page: StatementPage }): ReactNode {
  const { month, awaited, unmatched, late, notices, closedAt } = page
  const link = (list: StatementList, text: string): ReactNode => (
    <Link href={statementLink(month, list)} prefetch={false}>
      {text}
    </Link>
  )
  return (
    <div className="statement-notes" role="status">
      {notices.map((notice) => (
        <p key={notice}>{notice}</p>
      ))}
      {awaited > 0 && (
        <p>
          {closedAt ? 'When this month was closed, Stripe had' : 'Stripe has'} not yet confirmed{' '}
          {link('awaited', counted(awaited, 'entry', 'entries'))}. Any fee is{' '}
          {closedAt ? 'in a later month.' : 'added when it does, usually within the hour.'}
        </p>
      )}
      {unmatched > 0 && (
        <p>
          {closedAt ? 'When this month was closed, Stripe showed' : 'Stripe shows'}{' '}
          {link('unmatched', counted(unmatched, 'transaction', 'transactions'))} that the shop{' '}
          {closedAt ? 'did' : 'does'} not, such as a payment taken elsewhere in the same account.
          These figures leave that out.
        </p>
      )}
      {awaited + unmatched + notices.length === 0 && (
        <p data-tone="good">Agrees with Stripe's balance transactions, to the cent.</p>
      )}
      {late > 0 && (
        <p data-tone="plain">
          Includes {link('late', counted(late, 'entry', 'entries'))} that came too late for a closed
          month.
        </p>
      )}
    </div>
  )
}
