import type { PackageKey } from './catalogue.ts'
import type { Genre } from './genres.ts'
import { OCCASION_LABELS, type SampleOccasion } from './occasions.ts'

export interface BuilderChoices {
  occasion?: SampleOccasion
  genre?: Genre
  artist?: string | null
  package?: PackageKey
}

/** The address that opens the builder with these choices made. */
export function builderLink(choices: BuilderChoices, path = '/create'): string {
  const query = new URLSearchParams()
  const { occasion, ...rest } = choices
  if (occasion === 'thank-you' || occasion === 'love') {
    query.set('occasion', 'other')
    query.set('occasionName', OCCASION_LABELS[occasion])
  } else if (occasion) {
    query.set('occasion', occasion)
  }
  for (const [name, value] of Object.entries(rest)) if (value) query.set(name, value)
  return String(query) ? `${path}?${query}` : path
}
