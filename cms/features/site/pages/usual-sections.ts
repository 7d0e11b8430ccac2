/** What the home page and an occasion's page show under their opening, until staff arrange them. */
export const HOME_SECTIONS = [
  'figures',
  'steps',
  'samples',
  'occasions',
  'artists',
  'pricing',
  'reviews',
  'closing',
] as const

export const LANDING_SECTIONS = [
  'ideas',
  'steps',
  'samples',
  'pricing',
  'reviews',
  'closing',
] as const
