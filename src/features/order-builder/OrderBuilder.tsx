import { type ReactElement, useEffect, useRef, useState } from 'react'
import { FormProvider, useWatch } from 'react-hook-form'
import type { BuilderHints } from '../../../cms/domain/catalogue/builder-hints.ts'
import type { Catalogue } from '../../../cms/domain/catalogue/catalogue.ts'
import { quoteOrder } from '../../../cms/domain/catalogue/quote.ts'
import { namesOf, withKey } from '../../../cms/domain/catalogue/song-options.ts'
import { sameChoices } from '../../../cms/domain/orders/draft-edits.ts'
import { purchaseOf } from '../../../cms/domain/orders/draft-request.ts'
import {
  BUILDER_STEPS,
  type BuilderStep,
  type DraftChoices,
} from '../../../cms/domain/orders/draft.ts'
import type * as Note from './DraftNote.tsx'
import { cheapest, isComplete, reachable, retiredAt, wishProblem } from './gating.ts'
import { OpenSongNote, OtherSongs } from './OtherSongs.tsx'
import { Progress } from './Progress.tsx'
import { SongSoFar } from './SongSoFar.tsx'
import { StepBar } from './StepBar.tsx'
import type * as Artist from './steps/ArtistStep.tsx'
import { OccasionStep } from './steps/OccasionStep.tsx'
import type * as Package from './steps/PackageStep.tsx'
import type * as Review from './steps/ReviewStep.tsx'
import type * as Story from './steps/StoryStep.tsx'
import { StyleStep } from './steps/StyleStep.tsx'
import { styleNote, useArtists } from './use-artists.ts'
import { type Problem, useCheckout } from './use-checkout.ts'
import { useDates } from './use-dates.ts'
import { useDiscount } from './use-discount.ts'
import { useDraftForm } from './use-draft-form.ts'
import { useLaterPart } from './use-later-part.tsx'
import { useSteps } from './use-steps.ts'
import { useTapOnward } from './use-tap-onward.ts'
import { openingOf, STEP_LABELS } from './wording.ts'

const INCOMPLETE: Problem = {
  message: 'Please complete all required fields before continuing',
  tone: 'danger',
}

const loadNote = (): Promise<typeof Note> => import('./DraftNote.tsx')
const loadArtist = (): Promise<typeof Artist> => import('./steps/ArtistStep.tsx')
const loadStory = (): Promise<typeof Story> => import('./steps/StoryStep.tsx')
const loadPackage = (): Promise<typeof Package> => import('./steps/PackageStep.tsx')
const loadReview = (): Promise<typeof Review> => import('./steps/ReviewStep.tsx')

interface Props {
  builtCatalogue: Catalogue
  hints: BuilderHints
}

export function OrderBuilder({ builtCatalogue, hints }: Props): ReactElement {
  const { form, firstStep } = useDraftForm(builtCatalogue)
  const choices = useWatch({ control: form.control }) as DraftChoices
  const artists = useArtists(choices)
  const checkout = useCheckout(builtCatalogue, artists)
  const knowsArtist = !choices.artistId || artists.current || artists.failed
  const dates = useDates(
    artists.chosenIsGone ? { ...choices, artistId: null } : choices,
    checkout.catalogue,
    firstStep !== null && knowsArtist && !checkout.catalogue.pause,
  )
  const addOns = checkout.catalogue.addOns.filter(({ kind }) => kind !== 'rush' || !dates.noRush)
  const catalogue = { ...checkout.catalogue, addOns }
  const steps = useSteps(firstStep, (wanted) => reachable(wanted, form.getValues(), catalogue))
  const { step } = steps
  const position = BUILDER_STEPS.indexOf(step)
  const hasBegun = position > 0 || choices.occasion !== null
  const note = useLaterPart(loadNote, !sameChoices(choices, null))
  const artist = useLaterPart(loadArtist, hasBegun)
  const story = useLaterPart(loadStory, hasBegun)
  const packages = useLaterPart(loadPackage, position > 0)
  const review = useLaterPart(loadReview, position > 0)
  const later = { occasion: null, style: null, artist, story, package: packages, review }[step]
  const awaited = later && !later.module && later.placeholder

  const purchase = purchaseOf(choices, catalogue)
  const undecided =
    position < BUILDER_STEPS.indexOf('package') && !choices.package && choices.addOns.length === 0
  const shownPurchase = undecided ? cheapest(catalogue) : purchase
  const singer = artists.chosenIsGone ? undefined : artists.chosen
  const priced = shownPurchase && quoteOrder(catalogue, shownPurchase, singer)
  const quote = priced && 'total' in priced ? priced : null
  const date = shownPurchase && quote && dates.of(shownPurchase.package, quote.terms)
  const discount = useDiscount(form, choices.discountCode, firstStep !== null, quote)
  const { verdict } = discount
  const saving = verdict?.amount ?? 0
  const withdrawn = !purchase || purchase.addOns.length < choices.addOns.length

  const [blockedAt, setBlockedAt] = useState<BuilderStep | null>(null)
  const blocked = blockedAt === step && !isComplete(step, choices, catalogue)

  const message = step === 'story' && wishProblem(choices)
  const hindrance = message ? { ...INCOMPLETE, message } : INCOMPLETE

  const heading = useRef<HTMLHeadingElement>(null)
  const shown = useRef(step)
  const isAwaited = Boolean(awaited)
  useEffect(() => {
    if (shown.current === step) return
    scrollTo({ top: 0 })
    // From the heading, Tab must lead into the step, so the focus waits for it.
    if (isAwaited) return
    shown.current = step
    heading.current?.focus({ preventScroll: true })
  }, [step, isAwaited])

  function goOn(): void {
    if (!isComplete(step, form.getValues(), catalogue)) return setBlockedAt(step)
    setBlockedAt(null)
    checkout.dismiss()
    if (step === 'review')
      return void (purchase && quote && checkout.complete(purchase, quote, dates, discount))
    if (step === 'artist' && artists.chosenIsGone) form.setValue('artistId', null)
    if (step === 'package' && purchase) {
      form.setValue('package', purchase.package)
      form.setValue('addOns', purchase.addOns)
    }
    steps.go(steps.editing ? 'review' : (BUILDER_STEPS[position + 1] ?? step))
  }

  const tapOnward = useTapOnward(step, goOn)

  /** What is half typed, such as a date, is in no draft, so only the form can hold the way for it. */
  function jump(to: BuilderStep): void {
    if (BUILDER_STEPS.indexOf(to) <= position) steps.go(to)
    else void form.handleSubmit(() => steps.go(to))()
  }

  function skipArtist(): void {
    form.setValue('artistId', null)
    steps.go(steps.editing ? 'review' : 'story')
  }

  const occasion = withKey(catalogue.occasions, choices.occasion)
  const genre = withKey(catalogue.genres, choices.genre)
  const moods = namesOf(catalogue.moods)
  const retired = retiredAt(step, choices, catalogue)
  const { heading: title, intro } = openingOf(hints, step, Boolean(occasion?.quiet))
  return (
    <div className="builder" data-tint={occasion?.tint}>
      {/* Until the draft is found, an address that names a later step hides the first one. */}
      {!firstStep &&
        BUILDER_STEPS.slice(1).map((id) => <span key={id} id={id} className="fixed top-0" />)}
      <div className="min-w-0">
        <Progress step={step} furthest={reachable('review', choices, catalogue)} onGo={jump} />
        <FormProvider {...form}>
          {/* Outside a dialog, this method sends nothing if the form is used before hydration. */}
          <form
            method="dialog"
            noValidate
            autoComplete="off"
            onSubmit={form.handleSubmit(goOn, () => setBlockedAt(step))}
            onPointerUp={tapOnward}
          >
            <div key={step} className={position > 0 ? 'builder-step' : undefined}>
              <header className="mt-2 mb-7 sm:mt-7">
                <p className="eyebrow mb-2 sm:hidden">
                  {`Step ${position + 1} of ${BUILDER_STEPS.length} · ${STEP_LABELS[step]}`}
                </p>
                <h1 ref={heading} tabIndex={-1} className="title-lg">
                  {title}
                </h1>
                <p className="lede mt-2">{intro}</p>
                {position < 2 && (
                  <p className="mt-1 text-sm text-muted not-pointer-coarse:hidden">
                    Tap one to go on.
                  </p>
                )}
              </header>
              <OpenSongNote />
              {catalogue.pause && (
                <p className="notice notice-warning mb-7" role="status">
                  {catalogue.pause} You can still write your story: it is kept as a draft.
                </p>
              )}
              {withdrawn && (step === 'package' || step === 'review') && (
                <p className="notice notice-warning mb-7" role="status">
                  Something you had chosen is no longer on sale, so we have taken it off your order.
                </p>
              )}
              {verdict && position < BUILDER_STEPS.indexOf('package') && (
                <p
                  className={`notice notice-${verdict.code ? 'success' : 'warning'} mb-7`}
                  role="status"
                >
                  {verdict.promise}
                </p>
              )}
              {retired && (
                <p className="notice notice-warning mb-7" role="status">
                  {`The ${retired} that you chose is no longer offered. Please choose another. Everything that you wrote is kept.`}
                </p>
              )}
              {step === 'occasion' && (
                <OccasionStep
                  occasions={catalogue.occasions}
                  nameHint={hints.fields.occasionName}
                />
              )}
              {step === 'style' && <StyleStep genres={catalogue.genres} />}
              {step === 'artist' && artist.module && (
                <artist.module.ArtistStep
                  artists={artists}
                  genres={catalogue.genres}
                  note={styleNote(artists, genre)}
                  onSkip={skipArtist}
                />
              )}
              {step === 'story' && occasion && story.module && (
                <story.module.StoryStep
                  {...{ occasion, moods }}
                  nameHint={hints.fields.recipientName}
                />
              )}
              {step === 'package' && packages.module && (
                <packages.module.PackageStep
                  {...{ catalogue, purchase, dates, artists, discount }}
                />
              )}
              {awaited}
              {step === 'review' && quote && occasion && genre && review.module && (
                <review.module.ReviewStep
                  {...{ choices, quote, catalogue, artists, occasion, genre, moods, dates, date }}
                  discount={discount}
                  isCurrent={checkout.catalogue !== builtCatalogue}
                  busy={checkout.busy}
                  onPay={goOn}
                  onEdit={(edited) => steps.go(edited, { editing: true })}
                />
              )}
            </div>
            <StepBar
              {...{ steps, quote, saving, undecided }}
              plusTax={catalogue.tax === 'added'}
              dueAt={catalogue.pause ? undefined : date?.dueAt}
              busy={checkout.busy || isAwaited}
              problem={blocked ? hindrance : step === 'review' ? checkout.problem : null}
            />
          </form>
        </FormProvider>
        {note.module ? <note.module.DraftNote /> : <div className="mt-5 h-11" />}
        <OtherSongs />
      </div>
      <div className="sticky top-26 max-lg:hidden">
        <SongSoFar
          {...{ choices, occasion, genre }}
          quote={undecided ? null : quote}
          artist={singer}
        />
      </div>
    </div>
  )
}
