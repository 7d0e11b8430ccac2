'use client'

import { useRouter } from 'next/navigation.js'
import type { ReactNode } from 'react'
import { useQuery } from '../../../../browser/use-query.ts'
import type { TicketAction } from '../../../../domain/desks/order-ticket.ts'
import type { ArtistBalance } from '../../../../domain/making/earnings.ts'
import { formatMoney } from '../../../../domain/values/money.ts'
import { LoadFailed } from '../../../platform/cms-look/LoadFailed.tsx'
import { TicketActions } from '../../../platform/cms-look/TicketActions.tsx'
import '../../../platform/cms-look/ticket.css'
import './balances.css'

type Row = ArtistBalance & { payout: TicketAction | null }

/** Above the ledger: who is owed what, with a button to record each payout. */
export function Balances(): ReactNode {
  const router = useRouter()
  const { data, failed, reload: load } = useQuery<{ balances: Row[] }>('/api/earnings/balances')

  function reload(): void {
    load()
    router.refresh()
  }

  if (failed) return <LoadFailed what="the balances" onRetry={load} />
  if (!data) return null
  return (
    <section className="balances" aria-label="Balances">
      <ul>
        {data.balances.map(({ id, name, earned, paidOut, owed, payout }) => (
          <li key={id}>
            <p>
              <strong>
                {name}: {formatMoney(owed)} owed
              </strong>
              {formatMoney(earned)} earned, {formatMoney(paidOut)} paid out
            </p>
            {payout && <TicketActions actions={[payout]} onDone={reload} />}
          </li>
        ))}
      </ul>
      <a href="/cms/payouts">Pay everyone in one run, or void a payout</a>
      <a href="/api/earnings/export?kind=payout">Export payouts (CSV)</a>
      <a href="/api/earnings/export">Export the whole ledger (CSV)</a>
    </section>
  )
}
