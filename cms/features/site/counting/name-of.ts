import { type Dimension, labelOf } from '../../../domain/desks/visits.ts'
import { liveSite } from './live-site.ts'

/** What staff read for a key. Pages and occasions go by the names that they have on the site. */
export function nameOf(dimension: Dimension, key: string): string {
  const { pages, occasions } = liveSite()
  const names = dimension === 'landing' ? pages : dimension === 'occasion' ? occasions : undefined
  return names?.get(key) ?? labelOf(dimension, key)
}
