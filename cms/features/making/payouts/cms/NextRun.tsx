import { type ReactNode, useState } from 'react'
import type { TicketAction } from '../../../../domain/desks/order-ticket.ts'
import { describeAddress, type Payee, payeeAsSeen } from '../../../../domain/making/payouts.ts'
import { formatDate } from '../../../../domain/values/moment.ts'
import { formatMoney } from '../../../../domain/values/money.ts'
import { TicketActions } from '../../../platform/cms-look/TicketActions.tsx'

export interface Due {
  payees: Payee[]
  requestId: string
  timeZone: string | null
}

function runAction(chosen: Payee[], requestId: string): TicketAction {
  const total = formatMoney(chosen.reduce((sum, { owed }) => sum + owed, 0))
  const whom = chosen.length === 1 ? 'one artist' : `${chosen.length} artists`
  return {
    label: 'Make the payout run',
    path: '/api/payout-runs',
    body: {
      requestId,
      artists: chosen.map(({ id }) => id),
      seen: Object.fromEntries(chosen.map((payee) => [payee.id, payeeAsSeen(payee)])),
    },
    primary: true,
    warning: `This records ${total} as paid to ${whom}, and mails each a statement. It sends no money: you then download the run's file and upload it to PayPal or Wise.`,
    done: 'Run recorded. Now download its file, below.',
  }
}

function WithoutAddress({ payees }: { payees: Payee[] }): ReactNode {
  return (
    <section className="books-card" aria-label="Owed, with no address">
      <h2>Owed, with no address</h2>
      <p>
        Ask them to add one under Earnings in their studio. Or pay them another way, and record that
        in <a href="/cms/collections/earnings">the ledger</a>.
      </p>
      <ul className="books-rows">
        {payees.map(({ id, name, owed, hasLogin }) => (
          <li key={id}>
            <span>
              <bdi>{name}</bdi>
              {!hasLogin && <small>Has no login</small>}
            </span>
            <b>{formatMoney(owed)}</b>
          </li>
        ))}
      </ul>
    </section>
  )
}

/** Who is owed what, and the button that pays those who are ticked. */
export function NextRun({ due, onDone }: { due: Due; onDone: () => void }): ReactNode {
  const [leftOut, setLeftOut] = useState<Record<string, boolean>>({})
  const payable = due.payees.filter(({ address }) => address)
  const unpayable = due.payees.filter(({ address }) => !address)
  const chosen = payable.filter(({ id }) => !leftOut[id])
  return (
    <div className="books-columns">
      <section className="books-card" aria-label="The next run">
        <h2>The next run</h2>
        {payable.length === 0 && (
          <p>
            {unpayable.length > 0 ? 'Nobody who has given an address' : 'Nobody'} is owed anything.
            Artists appear here when they deliver a song.
          </p>
        )}
        <ul className="books-rows">
          {payable.map(({ id, name, owed, address, isAddressNew }) => (
            <li key={id}>
              <label>
                <input
                  type="checkbox"
                  checked={!leftOut[id]}
                  onChange={({ target }) => setLeftOut({ ...leftOut, [id]: !target.checked })}
                />
                <span>
                  <bdi>{name}</bdi>
                  <small>{address && `${describeAddress(address)} · ${address.holder}`}</small>
                  {address && isAddressNew && (
                    <em>Address set on {formatDate(address.changedAt, due.timeZone)}</em>
                  )}
                </span>
              </label>
              <b>{formatMoney(owed)}</b>
            </li>
          ))}
          {payable.length > 0 && (
            <li data-total>
              <span>In all</span>
              <b>{formatMoney(chosen.reduce((sum, { owed }) => sum + owed, 0))}</b>
            </li>
          )}
        </ul>
        {/* A tick closes an open question. A refusal stays in view even if nobody is left to pay. */}
        <TicketActions
          key={JSON.stringify(leftOut)}
          actions={chosen.length > 0 ? [runAction(chosen, due.requestId)] : []}
          onDone={onDone}
        />
      </section>
      {unpayable.length > 0 && <WithoutAddress payees={unpayable} />}
    </div>
  )
}
