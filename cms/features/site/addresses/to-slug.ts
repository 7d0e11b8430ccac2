import slugify from '@sindresorhus/slugify'
import { REFERENCE } from '../../../domain/site/reference-names.ts'

export const SLUG_LIMIT = 100

/** Words as part of an address. One with no Latin spelling, as in Chinese, stays in its own script. */
export function toSlug(text: string): string {
  const plain = text.normalize('NFKC').replace(REFERENCE, ' ').replace(/['’]/g, '')
  const words = plain.replaceAll('&', ' and ').match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? []
  return words.map((word) => slugify(word, { decamelize: false }) || word.toLowerCase()).join('-')
}

/** What staff typed as the address or, if they typed none, as much of the title as fits. */
export function slugFrom(typed: unknown, title: unknown): string {
  if (typeof typed === 'string' && typed.trim()) return toSlug(typed)
  const whole = toSlug(typeof title === 'string' ? title : '')
  return [...whole].slice(0, SLUG_LIMIT).join('').replace(/-$/, '')
}
