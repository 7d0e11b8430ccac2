import { useStore } from '@nanostores/react'
import { Lock } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { useFormContext } from 'react-hook-form'
import { type CatalogueOnSale, whereParcelsGo } from '../../../../cms/domain/catalogue/catalogue.ts'
import { occasionLabel, type Theme } from '../../../../cms/domain/catalogue/occasions.ts'
import type { Quote } from '../../../../cms/domain/catalogue/quote.ts'
import type { Names, SongOption } from '../../../../cms/domain/catalogue/song-options.ts'
import { workingTitle } from '../../../../cms/domain/making/song-title.ts'
import { HOLD_MINUTES } from '../../../../cms/domain/orders/delivery-date.ts'
import {
  type BuilderStep,
  type DraftChoices,
  draftChoicesSchema,
} from '../../../../cms/domain/orders/draft.ts'
import { formatPrice } from '../../../../cms/domain/values/money.ts'
import { $draft } from '../../../client/draft-store.ts'
import { $session } from '../../../client/session.ts'
import { Sleeve } from '../../../ui/Sleeve.tsx'
import { WishList } from '../../brief/WishList.tsx'
import { OrderLines } from '../../orders/OrderLines.tsx'
import { OrderPromises } from '../../orders/OrderPromises.tsx'
import { StoryText } from '../../orders/StoryText.tsx'
import { SurpriseChoice } from '../../orders/SurpriseChoice.tsx'
import { TaxNote } from '../../orders/TaxNote.tsx'
import { type Artists, styleNote } from '../use-artists.ts'
import type { Dates, ShownDate } from '../use-dates.ts'
import type { Discount } from '../use-discount.ts'
import { STEP_LABELS } from '../wording.ts'
import { DateNote } from './DateNote.tsx'
import { DiscountField } from './DiscountField.tsx'
import { useTiming } from './NeededBy.tsx'
import { Reminders } from './Reminders.tsx'
import { goneNote, languageNote } from './artist-notes.ts'
import { checksum, type ShownOrder } from './shown-order.ts'
import { StraightOn } from './StraightOn.tsx'

interface Props {
  choices: DraftChoices
  quote: Quote
  catalogue: CatalogueOnSale
  artists: Artists
  occasion: Theme
  genre: SongOption
  moods: Names
  dates: Dates
  date: ShownDate | null
  discount: Discount
  /** Whether `catalogue` is today's, rather than the one that the page was built with. */
  isCurrent: boolean
  busy: boolean
  onEdit: (step: BuilderStep) => void
  onPay: () => void
}

function shownOrder({ choices, quote, catalogue, artists, date, discount }: Props): ShownOrder {
  return {
    draftId: $draft.get()?.id ?? '',
    choices: checksum(draftChoicesSchema.parse(choices)),
    lines: quote.lines.map(({ name }) => name),
    terms: JSON.stringify(quote.terms),
    total: quote.total - (discount.verdict?.amount ?? 0),
    currency: catalogue.currency,
    tax: catalogue.tax,
    artist: artists.chosenIsGone ? null : (artists.chosen?.name ?? null),
    dueAt: date?.dueAt.getTime() ?? null,
  }
}

function isSettled({
  choices,
  catalogue,
  artists,
  dates,
  date,
  discount,
  isCurrent,
}: Props): boolean {
  const knowsDate = date ?? (dates.failed || catalogue.pause)
  const knowsCode = !choices.discountCode || discount.verdict
  return Boolean(isCurrent && (!choices.artistId || artists.current) && knowsDate && knowsCode)
}

function artistLine(
  { artistId, language }: DraftChoices,
  artists: Artists,
  note: string | null,
): ReactNode {
  const { chosen, chosenIsGone } = artists
  const unsung = languageNote(artists, language)
  if (unsung) return <span className="notice notice-warning block">{unsung}</span>
  if (!artistId) return 'We will match you with an artist'
  if (!chosenIsGone) {
    return (
      <>
        <bdi>{chosen?.name ?? 'The artist you chose'}</bdi>
        {chosen && chosen.surcharge > 0 && (
          <span className="block text-sm text-muted">
            {`Adds ${formatPrice(chosen.surcharge)}, which you get back if someone else makes your song.`}
          </span>
        )}
        {note && <span className="notice notice-warning mt-2 block">{note}</span>}
      </>
    )
  }
  return (
    <span className="notice notice-warning block">
      {`${goneNote(artists)} Choose another, or we will match you with one.`}
    </span>
  )
}

function nextStep(isLoggedIn: boolean, total: number, saving: number): string {
  const next = isLoggedIn ? 'Next you' : 'Next you log in or sign up, and then'
  if (saving === total) return `${next} confirm your order on a secure page, with no card.`
  const codes = saving > 0 ? '' : ', where you can also enter a promotion code'
  return `${next} pay by card on a secure page${codes}.`
}

export function ReviewStep(props: Props): ReactElement {
  const { choices, quote, catalogue, artists, occasion: theme, genre, moods, onEdit } = props
  const { dates, date, discount } = props
  const { code = '', amount = 0 } = discount.verdict ?? {}
  const { register } = useFormContext<DraftChoices>()
  const { user } = useStore($session)
  const timing = useTiming()
  const title = workingTitle({ ...choices, theme })
  const parts: [BuilderStep, ReactNode][] = [
    ['occasion', <bdi>{occasionLabel({ theme, occasionName: choices.occasionName.trim() })}</bdi>],
    ['style', genre.name],
    ['artist', artistLine(choices, artists, styleNote(artists, genre))],
    [
      'story',
      <>
        <StoryText {...choices} theme={theme} />
        <WishList wishes={choices.wishes} moods={moods} />
      </>,
    ],
    [
      'package',
      <OrderLines {...quote} discount={{ code, amount }} currency={catalogue.currency} />,
    ],
  ]

  return (
    <div className="grid gap-8">
      <StraightOn
        shown={shownOrder(props)}
        isSettled={isSettled(props)}
        busy={props.busy}
        onPay={props.onPay}
      />
      <DateNote {...{ dates, date, artists }} terms={quote.terms} />
      <div className="card py-0">
        <div className="tinted -mx-[clamp(1.25rem,3vw,1.75rem)] rounded-t-card py-7 lg:hidden">
          <Sleeve title={title} theme={theme} withRecord className="mx-auto w-56" />
        </div>
        <div className="divide-y">
          {parts.map(([step, answer]) => (
            <section key={step} className="relative py-4">
              <h2 className="eyebrow mb-1">{STEP_LABELS[step]}</h2>
              <button
                type="button"
                className="link absolute top-0.5 -right-3 min-h-11 px-3 text-sm"
                aria-label={`Edit ${STEP_LABELS[step].toLowerCase()}`}
                onClick={() => onEdit(step)}
              >
                Edit
              </button>
              {answer}
              {step === 'package' && <TaxNote tax={catalogue.tax} />}
              {step === 'package' && <DiscountField discount={discount} className="mt-3" />}
            </section>
          ))}
        </div>
      </div>
      {!theme.quiet && <SurpriseChoice {...register('surprise')} />}
      <section>
        <h2 className="title-sm mb-4">What you can count on</h2>
        {timing && date && (
          <timing.NeededByNote terms={quote.terms} day={timing.day} dueAt={date.dueAt} />
        )}
        <OrderPromises
          terms={quote.terms}
          date={date}
          approveLyrics={choices.approveLyrics && catalogue.lyricsFirst && !quote.terms.rush}
          destinations={whereParcelsGo(catalogue)}
        />
      </section>
      {!theme.quiet && <Reminders choices={choices} />}
      <p className="flex gap-3 border-t pt-5 text-sm text-muted">
        <Lock size={18} className="mt-0.5 shrink-0" />
        <span>
          {`${nextStep(Boolean(user), quote.total, amount)} We hold your place for ${HOLD_MINUTES} minutes while you pay.`}{' '}
          By ordering you accept our{' '}
          <a href="/terms" className="link">
            terms
          </a>{' '}
          and{' '}
          <a href="/refunds" className="link">
            refund policy
          </a>
          .
        </span>
      </p>
    </div>
  )
}
