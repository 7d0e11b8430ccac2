import type { ReactNode } from 'react'
import { MAIL_STATUS_LABELS, type MailFate } from '../../../../domain/values/mail-status.ts'

const TONES = {
  queued: 'waiting',
  retrying: 'waiting',
  sent: 'good',
  failed: 'bad',
  digest: undefined,
  withheld: undefined,
}
const LABELS = {
  ...MAIL_STATUS_LABELS,
  queued: 'Not sent yet',
  retrying: 'Not sent yet: the shop keeps trying',
}

export function MailState({ mail }: { mail: MailFate | null }): ReactNode {
  return (
    <span className="state" data-tone={mail ? TONES[mail.status] : undefined}>
      {mail ? LABELS[mail.status] : 'No longer in the mail log'}
    </span>
  )
}

export function MailProblem({ mail }: { mail?: MailFate | null }): ReactNode {
  return mail?.problem && <small>Why: {mail.problem}</small>
}
