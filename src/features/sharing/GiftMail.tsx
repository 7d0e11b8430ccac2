import { type ReactElement, useState } from 'react'
import { GIFT_LIMITS, type GiftMailing } from '../../../cms/domain/giving/gift.ts'
import { formatMoment } from '../../../cms/domain/values/moment.ts'
import { readableAddress } from '../../../cms/domain/values/readable-address.ts'
import { Button } from '../../ui/Button.tsx'
import { GiftMailForm } from './GiftMailForm.tsx'
import type { SharingProps } from './use-sharing.ts'
import { type Wording, wordingFor } from './wording.ts'

/** The words before and after the person's name and address. */
function standing({ sentAt, problem }: GiftMailing, wording: Wording): [string, string] {
  if (!sentAt) return [`${wording.then} we will mail it to `, '.']
  if (problem === 'failed') return ['Our mail to ', ' could not be sent. Please check the address.']
  if (problem)
    return ['The link that we mailed to ', ' no longer works. We have not mailed the new one.']
  return ['Mailed to ', ` on ${formatMoment(sentAt)}.`]
}

export function GiftMail(props: SharingProps): ReactElement {
  const { order, sharing, press } = props
  const { mail, mailsLeft } = sharing
  const [isCorrecting, setCorrecting] = useState(false)
  const hasForm = mailsLeft > 0 && (!mail || mail.problem !== null || isCorrecting)
  const [before, after] = mail ? standing(mail, wordingFor(order)) : []
  return (
    <>
      {mail && (
        <div className="flex flex-wrap items-center justify-between gap-3">
          <p
            key={before}
            role="status"
            className={`min-w-0 ${mail.problem ? 'notice notice-warning grow' : ''}`}
          >
            {before}
            <bdi>{mail.name}</bdi>
            {` (${readableAddress(mail.email)})${after}`}
          </p>
          <div className="flex flex-wrap gap-2 empty:hidden">
            {mailsLeft > 0 && !mail.problem && (
              <Button variant="secondary" size="sm" onClick={() => setCorrecting(!isCorrecting)}>
                {isCorrecting ? 'Keep the Address' : 'Correct the Address'}
              </Button>
            )}
            {!mail.sentAt && (
              <Button
                variant="ghost"
                size="sm"
                onClick={() =>
                  press('We will not mail it', 'delete share/mail', {
                    seen: { waitingAddress: mail.email },
                  })
                }
              >
                Do Not Mail It
              </Button>
            )}
          </div>
        </div>
      )}
      {isCorrecting && mail?.sentAt && !mail.problem && (
        <p className="notice">
          Whoever got the first mail can still open the page. To shut them out, press Renew before
          you mail it again.
        </p>
      )}
      {hasForm && <GiftMailForm {...props} onSent={() => setCorrecting(false)} />}
      {mailsLeft === 0 && (
        <p className="text-sm text-muted">
          {`We have mailed this song’s link ${GIFT_LIMITS.mails} times, which is our limit. You can still copy it and send it yourself.`}
        </p>
      )}
    </>
  )
}
