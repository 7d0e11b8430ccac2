import type { LandingOccasion } from '../../../cms/domain/catalogue/occasions.ts'

/** The words in each occasion's pictures. */
export const OCCASION_ARTWORK: Record<
  LandingOccasion,
  { plural: string; sleeveTitle: string; dedication: string }
> = {
  wedding: {
    plural: 'Weddings',
    sleeveTitle: 'First Dance',
    dedication: 'Save this one for the first dance.',
  },
  birthday: {
    plural: 'Birthdays',
    sleeveTitle: 'Make a Wish',
    dedication: 'Candles first. Then press play.',
  },
  anniversary: {
    plural: 'Anniversaries',
    sleeveTitle: 'Forty Summers',
    dedication: 'I would do it all again, with you.',
  },
  memorial: {
    plural: 'Memorials',
    sleeveTitle: 'Still Here',
    dedication: 'So that we always remember.',
  },
}
