import { CalendarClock } from 'lucide-react'
import type { ReactElement } from 'react'
import { useFormContext } from 'react-hook-form'
import { languageName } from '../../../../cms/domain/artists/languages.ts'
import type { OrderTerms } from '../../../../cms/domain/catalogue/quote.ts'
import type { SoonerArtist } from '../../../../cms/domain/orders/delivery-date.ts'
import type { DraftChoices } from '../../../../cms/domain/orders/draft.ts'
import { formatDay } from '../../../../cms/domain/values/moment.ts'
import { formatPrice } from '../../../../cms/domain/values/money.ts'
import { Button } from '../../../ui/Button.tsx'
import { shortDay } from '../../orders/dates.ts'
import { deliveryTime } from '../../orders/delivery-time.ts'
import type { Artists } from '../use-artists.ts'
import type { Dates, ShownDate } from '../use-dates.ts'
import { languageNote } from './artist-notes.ts'

function Sooner({ artist }: { artist: SoonerArtist }): ReactElement {
  const { setValue } = useFormContext<DraftChoices>()
  const { id, name, photo, dueAt, surcharge } = artist
  return (
    <li className="flex items-center gap-3 rounded-control bg-card p-2.5 text-ink">
      {photo && (
        <img
          src={photo.sizes[0]?.url}
          alt=""
          className="size-11 shrink-0 rounded-full object-cover"
        />
      )}
      <p className="min-w-0 grow leading-snug">
        <bdi className="block font-semibold wrap-break-word">{name}</bdi>
        <span className="text-sm text-muted">
          {`By ${shortDay(new Date(dueAt))}`}
          {surcharge > 0 && `, +${formatPrice(surcharge)} when chosen`}
        </span>
      </p>
      <Button
        variant="secondary"
        size="sm"
        className="shrink-0"
        aria-label={`Switch to ${name}`}
        onClick={() => setValue('artistId', id)}
      >
        Switch
      </Button>
    </li>
  )
}

interface Props {
  dates: Dates
  date: ShownDate | null
  terms: OrderTerms
  artists: Artists
  className?: string
}

/** Says so when the date is later than the package's range, or when there is none to give. */
export function DateNote({
  dates,
  date,
  terms,
  artists,
  className = '',
}: Props): ReactElement | null {
  const { getValues, setValue } = useFormContext<DraftChoices>()
  const name = artists.chosenIsGone ? undefined : artists.chosen?.name
  const language = getValues('language')
  const unsung = languageNote(artists, language)
  if (unsung)
    return (
      <p role="status" className={`notice notice-warning ${className}`}>
        {unsung}
      </p>
    )
  if (dates.failed) {
    const { artistIsFull, reload } = dates
    return (
      <div
        role="status"
        className={`notice notice-warning flex flex-wrap items-center justify-between gap-3 ${className}`}
      >
        <p>
          {artistIsFull
            ? `${name ?? 'The artist you chose'} has no place left just now.`
            : 'We could not work out your date just now.'}
        </p>
        <Button
          variant="secondary"
          size="sm"
          onClick={artistIsFull ? () => setValue('artistId', null) : reload}
        >
          {artistIsFull ? 'Match Me with an Artist' : 'Check the Date Again'}
        </Button>
      </div>
    )
  }
  if (date?.why !== 'booked') return null
  return (
    <section aria-label="A later date" className={`notice notice-warning p-4 ${className}`}>
      <div role="status" className="flex gap-3">
        <CalendarClock size={22} strokeWidth={1.6} className="mt-0.5 shrink-0" />
        <div className="min-w-0">
          <p className="font-semibold">{`The earliest we can promise is ${formatDay(date.dueAt)}`}</p>
          <p>
            {name
              ? `${name} has no time before then`
              : `Our artists in this style${language ? ` who sing in ${languageName(language)}` : ''} have no time before then`}
            {`, so your song will take longer than the usual ${deliveryTime(terms)}.`}
            {date.sooner.length > 0 && ' Another artist could have it ready sooner:'}
          </p>
        </div>
      </div>
      {date.sooner.length > 0 && (
        <ul className="mt-3 grid gap-2">
          {date.sooner.map((artist) => (
            <Sooner key={artist.id} artist={artist} />
          ))}
        </ul>
      )}
    </section>
  )
}
