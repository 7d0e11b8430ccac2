import type { ReactNode } from 'react'
import type { TicketAction } from '../../../../domain/desks/order-ticket.ts'
import {
  describeAddress,
  isInFile,
  PAYOUT_SERVICES,
  type PayoutRun,
  type RecordedPayout,
} from '../../../../domain/making/payouts.ts'
import { formatDate } from '../../../../domain/values/moment.ts'
import { formatMoney, sumOf } from '../../../../domain/values/money.ts'
import { TicketActions } from '../../../platform/cms-look/TicketActions.tsx'

function voidAction(label: string, path: string, amount: number): TicketAction {
  return {
    label,
    path,
    warning: `${formatMoney(amount)} then counts as owed again, and each artist concerned gets a mail. This calls no money back, so use it only for what was never sent or has come back.`,
    fields: [{ name: 'reason', label: 'Reason', kind: 'text', hint: 'The artist sees it.' }],
    done: 'Voided',
  }
}

function detailOf(
  { service, email, createdAt, reference }: RecordedPayout,
  timeZone: string,
): string {
  if (!service) return [formatDate(createdAt, timeZone), reference].filter(Boolean).join(' · ')
  return `${describeAddress({ service, email })}${email ? '' : ' · Account deleted, so not in the file'}`
}

interface Props {
  timeZone: string
  onDone: () => void
}

export function PayoutList({
  payouts,
  timeZone,
  onDone,
}: Props & { payouts: RecordedPayout[] }): ReactNode {
  return (
    <ul className="books-rows">
      {payouts.map((payout) => (
        <li key={payout.id}>
          <span>
            <bdi>{payout.artistName}</bdi>
            <small>{detailOf(payout, timeZone)}</small>
          </span>
          <b>
            {payout.voided ? (
              <s>{formatMoney(payout.amount, payout.currency)}</s>
            ) : (
              formatMoney(payout.amount, payout.currency)
            )}
          </b>
          {payout.voided ? (
            <em>Voided</em>
          ) : (
            <TicketActions
              actions={[voidAction('Void', `/api/payouts/${payout.id}/void`, payout.amount)]}
              onDone={onDone}
            />
          )}
        </li>
      ))}
    </ul>
  )
}

export function Run({ run, timeZone, onDone }: Props & { run: PayoutRun }): ReactNode {
  const { id, number, createdAt, payouts } = run
  const standing = payouts.filter(({ voided }) => !voided)
  const files = Object.entries(PAYOUT_SERVICES).filter(([service]) =>
    payouts.some((payout) => payout.service === service && isInFile(payout)),
  )
  return (
    <section className="books-card" aria-label={`Run ${number}`}>
      <header>
        <h3>
          Run {number} <small>{formatDate(createdAt, timeZone)}</small>
        </h3>
        <b>{standing.length > 0 ? formatMoney(sumOf(standing), run.currency) : 'Voided'}</b>
      </header>
      {files.length > 0 && (
        <p className="books-links">
          {files.map(([service, name]) => (
            <a key={service} href={`/api/payout-runs/${id}/file?service=${service}`} download>
              Download the {name} file (CSV)
            </a>
          ))}
          <small>Upload each file only once.</small>
        </p>
      )}
      <details open={payouts.length <= 5}>
        <summary>{payouts.length === 1 ? 'One payout' : `${payouts.length} payouts`}</summary>
        <PayoutList payouts={payouts} timeZone={timeZone} onDone={onDone} />
      </details>
      {standing.length > 1 && (
        <TicketActions
          actions={[
            voidAction('Void the whole run', `/api/payout-runs/${id}/void`, sumOf(standing)),
          ]}
          onDone={onDone}
        />
      )}
    </section>
  )
}
