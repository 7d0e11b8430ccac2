import { Copy, ExternalLink, Printer } from 'lucide-react'
import { useRef, useState, type ReactElement } from 'react'
import { formatReveal, type Sharing } from '../../../cms/domain/giving/gift.ts'
import { formatMoment } from '../../../cms/domain/values/moment.ts'
import { copyLink } from '../../client/copy-link.ts'
import { Button } from '../../ui/Button.tsx'
import { TextField } from '../../ui/TextField.tsx'
import type { SharingProps } from './use-sharing.ts'

const ENDINGS = {
  Renew: { route: 'share/renew', body: {}, done: 'You have a new link' },
  Revoke: { route: 'share', body: null, done: 'The link is closed' },
}
type Ending = keyof typeof ENDINGS

function standing({ isLocked, revealAt, timeZone, firstPlayedAt }: Sharing): string {
  if (isLocked && revealAt) return `Locked until ${formatReveal(revealAt, timeZone)}.`
  return firstPlayedAt ? `First played ${formatMoment(firstPlayedAt)}.` : 'Not played yet.'
}

export function GiftLink(props: SharingProps & { url: string; orderId: string }): ReactElement {
  const { sharing, press, url, orderId } = props
  const [asked, setAsked] = useState<Ending | null>(null)
  const opener = useRef<HTMLElement>(null)

  function keep(): void {
    setAsked(null)
    opener.current?.focus()
  }

  function end(ending: Ending): void {
    const { done, route, body } = ENDINGS[ending]
    press(done, route, body)
    setAsked(null)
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
        label="Gift link"
        readOnly
        value={url}
        hint={standing(sharing)}
        onFocus={({ target }) => target.select()}
      />
      <div className="flex flex-wrap gap-2 *:max-sm:grow">
        <Button size="sm" onClick={() => void copyLink(url)}>
          <Copy /> Copy Gift Link
        </Button>
        <a href={url} target="_blank" rel="noreferrer" className="btn btn-secondary btn-sm">
          <ExternalLink /> Open
        </a>
        <a href={`/gift-card?order=${orderId}`} className="btn btn-secondary btn-sm">
          <Printer /> Printable Card
        </a>
        <div className="flex gap-2">
          {(Object.keys(ENDINGS) as Ending[]).map((ending) => (
            <Button
              key={ending}
              variant="ghost"
              size="sm"
              className="grow"
              onClick={({ currentTarget }) => {
                opener.current = currentTarget
                setAsked(ending)
              }}
            >
              {ending}
            </Button>
          ))}
        </div>
      </div>
      {asked && (
        <div role="alert" className="notice notice-warning grid gap-3">
          <p>
            This link will stop working for good, also on any card that you have printed.
            {asked === 'Renew' && ' You get a new one in its place.'}
          </p>
          <div className="flex flex-wrap gap-2">
            <Button variant="danger" size="sm" onClick={() => end(asked)}>
              {`${asked} the Link`}
            </Button>
            <Button variant="secondary" size="sm" autoFocus onClick={keep}>
              Keep It
            </Button>
          </div>
        </div>
      )}
    </>
  )
}
