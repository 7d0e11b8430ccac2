import { type BriefPoint, listedPoints, NAME_POINT } from '../brief/lyrics-check.ts'
import type { Wishes } from '../orders/wishes.ts'
import type { Revision } from './revisions.ts'

/** Nobody checks a claim, so without an end it would turn one revision into any number. */
export const MISS_CLAIMS = 3

/** What the customer can name as missed, for a revision that uses up no allowance. */
export function missablePoints(
  wishes: Wishes | null | undefined,
  earlier: Pick<Revision, 'free' | 'askedBy' | 'givenBackAt'>[],
): BriefPoint[] {
  const claims = earlier.filter(
    ({ free, askedBy, givenBackAt }) => free && askedBy === 'customer' && !givenBackAt,
  )
  return claims.length < MISS_CLAIMS ? [NAME_POINT, ...listedPoints(wishes)] : []
}
