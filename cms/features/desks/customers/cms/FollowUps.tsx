import type { ReactNode } from 'react'
import {
  CONSENT_PLACES,
  describeRecord,
  FOLLOW_UP_LABELS,
  type FollowUpSheet,
} from '../../../../domain/giving/follow-ups.ts'
import { formatMoment } from '../../../../domain/values/moment.ts'

interface Props {
  sheet: FollowUpSheet
  timeZone: string | null
}

/** Answers "Why did I get this?" and "Why did I not?". Only the customer can change any of it. */
export function FollowUps({ sheet, timeZone }: Props): ReactNode {
  const { unsubscribedAt, mails, records } = sheet
  if (mails.length + records.length === 0)
    return <small>Follow-up mails: none asked for, none sent, and not unsubscribed.</small>
  const standing = unsubscribedAt
    ? `unsubscribed on ${formatMoment(unsubscribedAt, timeZone)}`
    : 'not unsubscribed'
  return (
    <details className="desk-follow-ups">
      <summary>Follow-up mails and consent: {standing}</summary>
      <ul className="desk-list" aria-label="Follow-up mails">
        {mails.map(({ id, kind, about, state }) => (
          <li key={id}>
            <b>{FOLLOW_UP_LABELS[kind]}</b>
            <small>{`${about} · ${state}`}</small>
          </li>
        ))}
      </ul>
      <ul className="desk-list" aria-label="Consent">
        {records.map((record, at) => (
          <li key={at}>
            {describeRecord(record)}
            <small>{`${formatMoment(record.at, timeZone)} · ${CONSENT_PLACES[record.place]}`}</small>
            {record.change === 'given' && <small>“{record.wording}”</small>}
          </li>
        ))}
      </ul>
    </details>
  )
}
