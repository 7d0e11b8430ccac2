import type { Catalogue, PackageKey } from '../../../cms/domain/catalogue/catalogue.ts'
import type { Choices } from '../../../cms/domain/catalogue/quote.ts'
import {
  BUILDER_STEPS,
  type BuilderStep,
  type Draft,
  type DraftChoices,
} from '../../../cms/domain/orders/draft.ts'
import { type Brief, briefSchema } from '../../../cms/domain/orders/order-request.ts'

type BriefField = keyof Brief & keyof DraftChoices

/** The step that cannot be passed while the field is wrong. Null where it is never wrong. */
const STEP_OF: Record<keyof Brief, BuilderStep | null> = {
  occasion: 'occasion',
  occasionName: 'occasion',
  genre: 'style',
  artistId: null,
  recipientName: 'story',
  story: 'story',
  keyMoments: 'story',
  wishes: 'story',
  neededBy: 'package',
  surprise: null,
}
const FIELDS = Object.keys(STEP_OF) as BriefField[]

/** The brief as it is ordered: a name typed for "Other" counts only while that is the occasion. */
function briefOf(choices: DraftChoices): Pick<DraftChoices, BriefField> {
  return { ...choices, occasionName: choices.occasion === 'other' ? choices.occasionName : '' }
}

/** The draft's part of what `POST /api/create-checkout` takes. */
export function orderRequestOf(draft: Draft): object {
  return { draftId: draft.id, orderDetails: briefOf(draft) }
}

function problemWith(field: BriefField, choices: DraftChoices): string | undefined {
  return briefSchema.shape[field].safeParse(briefOf(choices)[field]).error?.issues[0]?.message
}

/** The options of `register` that hold a field to the rule that the server holds it to. */
export function ruleFor(field: BriefField): {
  validate: (value: unknown, choices: DraftChoices) => string | true
} {
  return { validate: (_value, choices) => problemWith(field, choices) ?? true }
}

function defaultPackage({ packages }: Catalogue): PackageKey | undefined {
  return (packages.find(({ featured }) => featured) ?? packages[0])?.key
}

/** What can be bought of the draft's choices; null if its package is not on sale. */
export function purchaseOf(choices: DraftChoices, catalogue: Catalogue): Choices | null {
  const key = choices.package ?? defaultPackage(catalogue)
  const pack = catalogue.packages.find((each) => each.key === key)
  const addOns = catalogue.addOns.map((addOn) => addOn.key)
  return pack
    ? { package: pack.key, addOns: addOns.filter((each) => choices.addOns.includes(each)) }
    : null
}

/** The lowest price, to show until the packages have been seen. */
export function cheapest({ packages }: Catalogue): Choices | null {
  const [pack] = packages.toSorted((one, other) => one.price - other.price)
  return pack ? { package: pack.key, addOns: [] } : null
}

export function isComplete(
  step: BuilderStep,
  choices: DraftChoices,
  catalogue: Catalogue,
): boolean {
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
