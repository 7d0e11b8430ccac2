'use client'

import { useRouter } from 'next/navigation.js'
import type { ReactNode } from 'react'
import type { ArtistBalance } from '../../../domain/earnings.ts'
import { formatMoney } from '../../../domain/money.ts'
import type { TicketAction } from '../../../domain/order-ticket.ts'
import { LoadFailed } from '../../cms-look/LoadFailed.tsx'
import { useFetched } from '../../cms-look/use-fetched.ts'
import { TicketActions } from '../../order-desk/cms/TicketActions.tsx'
import '../../order-desk/cms/ticket.css'
import './balances.css'

type Row = ArtistBalance & { payout: TicketAction | null }

/** Above the ledger: who is owed what, with a button to record each payout. */
export function Balances(): ReactNode {
  const router = useRouter()
  const { data, failed, reload: load } = useFetched<{ balances: Row[] }>('/api/earnings/balances')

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
      <a href="/api/earnings/export?kind=payout">Export payouts (CSV)</a>
      <a href="/api/earnings/export">Export the whole ledger (CSV)</a>
    </section>
  )
}
