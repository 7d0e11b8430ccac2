import type { Catalogue } from '../../../cms/domain/catalogue/catalogue.ts'
import type { Choices } from '../../../cms/domain/catalogue/quote.ts'
import { withKey } from '../../../cms/domain/catalogue/song-options.ts'
import { briefOf, purchaseOf } from '../../../cms/domain/orders/draft-request.ts'
import {
  BUILDER_STEPS,
  type BuilderStep,
  type DraftChoices,
} from '../../../cms/domain/orders/draft.ts'
import { PAST_DATE } from '../../../cms/domain/orders/needed-by.ts'
import { type Brief, briefSchema } from '../../../cms/domain/orders/order-request.ts'
import { plainDay } from '../../../cms/domain/values/moment.ts'

type BriefField = keyof Brief & keyof DraftChoices

/** The step that cannot be passed while the field is wrong. Null where it is never wrong. */
const STEP_OF: Record<Exclude<keyof Brief, 'timeZone'>, BuilderStep | null> = {
  occasion: 'occasion',
  occasionName: 'occasion',
  genre: 'style',
  language: null,
  artistId: null,
  recipientName: 'story',
  story: 'story',
  keyMoments: 'story',
  wishes: 'story',
  neededBy: 'package',
  noHurry: null,
  surprise: null,
  approveLyrics: null,
}
const FIELDS = Object.keys(STEP_OF) as BriefField[]

function problemWith(field: BriefField, choices: DraftChoices): string | undefined {
  if (field === 'neededBy' && choices.neededBy && choices.neededBy < plainDay(new Date()))
    return PAST_DATE
  return briefSchema.shape[field].safeParse(briefOf(choices)[field]).error?.issues[0]?.message
}

/** The options of `register` that hold a field to the rule that the server holds it to. */
export function ruleFor(field: BriefField): {
  validate: (value: unknown, choices: DraftChoices) => string | true
} {
  return { validate: (_value, choices) => problemWith(field, choices) ?? true }
}

/** What is wrong with the optional wishes, if nothing else holds the story step back. */
export function wishProblem(choices: DraftChoices): string | undefined {
  const isRestWrong = FIELDS.some(
    (field) => STEP_OF[field] === 'story' && field !== 'wishes' && problemWith(field, choices),
  )
  return isRestWrong ? undefined : problemWith('wishes', choices)
}

/** The lowest price, to show until the packages have been seen. */
export function cheapest({ packages }: Catalogue): Choices | null {
  const [pack] = packages.toSorted((one, other) => one.price - other.price)
  return pack ? { package: pack.key, addOns: [] } : null
}

/** What the draft chose at this step and the shop no longer offers, if anything. */
export function retiredAt(
  step: BuilderStep,
  { occasion, genre, wishes }: DraftChoices,
  { occasions, genres, moods }: Catalogue,
): string | null {
  if (step === 'occasion' && occasion && !withKey(occasions, occasion)) return 'occasion'
  if (step === 'style' && genre && !withKey(genres, genre)) return 'style'
  return step === 'story' && wishes.mood && !withKey(moods, wishes.mood) ? 'mood' : null
}

export function isComplete(
  step: BuilderStep,
  choices: DraftChoices,
  catalogue: Catalogue,
): boolean {
  if (retiredAt(step, choices, catalogue)) return false
  if (step === 'package' && !purchaseOf(choices, catalogue)) return false
  return FIELDS.every((field) => STEP_OF[field] !== step || !problemWith(field, choices))
}

/** The step that is asked for, or an earlier one that still needs an answer. */
export function reachable(
  wanted: BuilderStep,
  choices: DraftChoices,
  catalogue: Catalogue,
): BuilderStep {
  return (
    BUILDER_STEPS.find((step) => step === wanted || !isComplete(step, choices, catalogue)) ?? wanted
  )
}
