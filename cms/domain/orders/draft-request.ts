import type { Catalogue } from '../catalogue/catalogue.ts'
import type { Choices } from '../catalogue/quote.ts'
import { OTHER } from '../catalogue/song-options.ts'
import type { Draft, DraftChoices } from './draft.ts'

/**
 * The brief as it is ordered: a name typed for "Other" counts only while that is the occasion,
 * and "no hurry" only while there is a day to count from.
 */
export function briefOf(choices: DraftChoices): DraftChoices {
  return {
    ...choices,
    occasionName: choices.occasion === OTHER ? choices.occasionName : '',
    noHurry: choices.noHurry && choices.neededBy !== '',
  }
}

/** The draft's part of what `POST /api/create-checkout` takes. */
export function orderRequestOf(draft: Draft, timeZone: string | null | undefined): object {
  const { id: draftId, discountCode, source, remindUnfinished, remindNextYear } = draft
  return {
    draftId,
    discountCode,
    source,
    remindUnfinished,
    remindNextYear,
    orderDetails: { ...briefOf(draft), timeZone },
  }
}

function defaultPackage({ packages }: Catalogue): string | undefined {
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
