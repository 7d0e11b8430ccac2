import type { ReactNode } from 'react'
import type { Entry } from '../../../../domain/desks/customer-page.ts'
import { STATUS_LABELS } from '../../../../domain/orders/order-moves.ts'
import { formatMoment } from '../../../../domain/values/moment.ts'
import { Answer } from './Answer.tsx'
import { MailProblem, MailState } from './MailState.tsx'

export function AnsweredState({ answered }: { answered: boolean }): ReactNode {
  return (
    <span className="state" data-tone={answered ? 'good' : 'waiting'}>
      {answered ? 'Answered' : 'To answer'}
    </span>
  )
}

interface Props {
  label: string
  entries: Entry[]
  timeZone: string | null
}

export function Entries({ label, entries, timeZone }: Props): ReactNode {
  return (
    <ol className="desk-list" aria-label={label}>
      {entries.map(
        ({ id, kind, createdAt, title, details, href, text, status, mail, answered, answers }) => (
          <li key={id} data-kind={kind}>
            <header>
              {href ? <a href={href}>{title}</a> : <span>{title}</span>}
              {status && (
                <span className="ticket-status" data-status={status}>
                  {STATUS_LABELS[status]}
                </span>
              )}
              {mail && <MailState mail={mail} />}
              {answered !== undefined && <AnsweredState answered={answered} />}
            </header>
            <small>{[formatMoment(createdAt, timeZone), ...details].join(' · ')}</small>
            {text && <p className="desk-words">{text}</p>}
            <MailProblem mail={mail} />
            {answers?.map((answer) => (
              <Answer key={answer.id} answer={answer} timeZone={timeZone} />
            ))}
          </li>
        ),
      )}
    </ol>
  )
}
