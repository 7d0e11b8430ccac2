import { Copy, ExternalLink, Eye, Printer } from 'lucide-react'
import { type MouseEvent, type ReactElement, useState } from 'react'
import { formatReveal, type Sharing } from '../../../cms/domain/giving/gift.ts'
import { formatMoment } from '../../../cms/domain/values/moment.ts'
import { readableAddress } from '../../../cms/domain/values/readable-address.ts'
import { copyLink } from '../../client/copy-link.ts'
import { Button } from '../../ui/Button.tsx'
import { Confirm } from '../../ui/Confirm.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { EarlyReveal } from './EarlyReveal.tsx'
import type { GiftWordsForm } from './use-gift-words.ts'
import type { SharingProps } from './use-sharing.ts'
import { wordingFor } from './wording.ts'

const ENDINGS = {
  Renew: { route: 'post share/renew', done: 'You have a new link' },
  Revoke: { route: 'delete share', done: 'The link is closed' },
} as const
type Ending = keyof typeof ENDINGS

function standing({ isLocked, revealAt, timeZone, firstPlayedAt }: Sharing): string {
  if (isLocked && revealAt) return `Locked until ${formatReveal(revealAt, timeZone)}.`
  return firstPlayedAt ? `First played ${formatMoment(firstPlayedAt)}.` : 'Not played yet.'
}

function consequence(ending: Ending, { mail, mailsLeft }: Sharing): string {
  const isMailed = mail?.sentAt && !mail.problem
  const inMail = isMailed ? ` and in our mail to ${readableAddress(mail.email)}` : ''
  const closing = `This link will stop working for good, also on any card that you have printed${inMail}.`
  if (ending === 'Revoke')
    return mail && !mail.sentAt
      ? `${closing} Our mail to ${readableAddress(mail.email)} is called off.`
      : closing
  return `${closing} You get a new one in its place${isMailed && mailsLeft > 0 ? ', which you can have us mail' : ''}.`
}

export function GiftLink(
  props: SharingProps & { url: string; words: GiftWordsForm },
): ReactElement {
  const { order, sharing, press, url, words } = props
  const wording = wordingFor(order)
  // With the link that it was asked of, since another may arrive while the question stands.
  const [asked, setAsked] = useState<{ ending: Ending; url: string } | null>(null)
  const [wanted, setWanted] = useState<string | null>(null)

  function saveFirst(event: MouseEvent<HTMLAnchorElement>): void {
    if (!words.hasChanges) return
    event.preventDefault()
    setWanted(event.currentTarget.href)
  }

  return (
    <>
      {sharing.thanks && (
        <figure className="tinted rounded-card p-5">
          <figcaption className="eyebrow">A thank-you</figcaption>
          <blockquote dir="auto" className="mt-2 font-display text-xl whitespace-pre-line italic">
            {sharing.thanks}
          </blockquote>
        </figure>
      )}
      <TextField
        label={wording.link}
        readOnly
        value={url}
        hint={standing(sharing)}
        onFocus={({ target }) => target.select()}
      />
      {sharing.isLocked && !words.hasNewReveal && (
        <EarlyReveal order={order} revealAt={sharing.revealAt} />
      )}
      <div className="flex flex-wrap gap-2 *:max-sm:grow">
        <Button size="sm" onClick={() => void copyLink(url)}>
          <Copy /> {wording.copy}
        </Button>
        <a
          href={sharing.isLocked ? `${url}?preview` : url}
          target="_blank"
          rel="noreferrer"
          className="btn btn-secondary btn-sm"
          onClick={saveFirst}
        >
          {sharing.isLocked ? <Eye /> : <ExternalLink />}
          <span>{sharing.isLocked ? 'Preview' : 'Open'}</span>
        </a>
        <a
          href={`/gift-card?order=${order.id}`}
          className="btn btn-secondary btn-sm"
          onClick={saveFirst}
        >
          <Printer /> Printable Card
        </a>
        <div className="flex gap-2">
          {(Object.keys(ENDINGS) as Ending[]).map((ending) => (
            <Button
              key={ending}
              variant="ghost"
              size="sm"
              className="grow"
              onClick={() => setAsked({ ending, url })}
            >
              {ending}
            </Button>
          ))}
        </div>
      </div>
      {wanted && words.hasChanges && (
        <Confirm
          action="Save and Continue"
          keep="Keep Editing"
          variant="primary"
          onConfirm={(event) => words.save(event, wanted)}
          onClose={() => setWanted(null)}
        >
          Your changes below are not saved, so the page and the card do not show them yet.
        </Confirm>
      )}
      {asked?.url === url && (
        <Confirm
          key={asked.ending}
          action={`${asked.ending} the Link`}
          onConfirm={() => {
            const { done, route } = ENDINGS[asked.ending]
            press(done, route, { seen: { url, mail: sharing.mail } })
          }}
          onClose={() => setAsked(null)}
        >
          {consequence(asked.ending, sharing)}
        </Confirm>
      )}
    </>
  )
}
