'use client'

import { useRouter } from 'next/navigation.js'
import { useCallback, useEffect, useState, type ReactNode } from 'react'
import type { ArtistBalance } from '../../../domain/earnings.ts'
import { formatMoney } from '../../../domain/money.ts'
import type { TicketAction } from '../../../domain/order-ticket.ts'
import { TicketActions } from '../../order-desk/cms/TicketActions.tsx'
import '../../order-desk/cms/ticket.css'
import './balances.css'

type Row = ArtistBalance & { payout: TicketAction | null }

/** Above the ledger: who is owed what, with a button to record each payout. */
export function Balances(): ReactNode {
  const router = useRouter()
  const [rows, setRows] = useState<Row[] | 'failed'>()
  const load = useCallback((): void => {
    fetch('/api/earnings/balances')
      .then((answer) => answer.json() as Promise<{ balances?: Row[] }>)
      .then(({ balances }) => setRows(balances ?? 'failed'))
      .catch(() => setRows('failed'))
  }, [])
  useEffect(load, [load])

  function reload(): void {
    load()
    router.refresh()
  }

  if (!rows) return null
  if (rows === 'failed') return <p role="alert">The balances did not load. Reload the page.</p>
  return (
    <section className="balances" aria-label="Balances">
      <ul>
        {rows.map(({ id, name, earned, paidOut, owed, payout }) => (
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
