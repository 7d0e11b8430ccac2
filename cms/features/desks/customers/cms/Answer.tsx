import type { ReactNode } from 'react'
import type { ContactAnswer } from '../../../../domain/site/contact-message.ts'
import { formatMoment } from '../../../../domain/values/moment.ts'
import { MailProblem, MailState } from './MailState.tsx'

interface Props {
  answer: ContactAnswer
  timeZone: string | null
  children?: ReactNode
}

export function Answer({ answer, timeZone, children }: Props): ReactNode {
  const { staffName, createdAt, text, mail } = answer
  return (
    <article className="desk-answer">
      <header>
        <strong>
          Answer from <bdi>{staffName}</bdi>
        </strong>
        <MailState mail={mail} />
      </header>
      <small>{formatMoment(createdAt, timeZone)}</small>
      <p className="desk-words">{text}</p>
      <MailProblem mail={mail} />
      {children}
    </article>
  )
}
