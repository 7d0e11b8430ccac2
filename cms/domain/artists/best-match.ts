import { takesOrders, type Workload } from './workload.ts'

export interface Candidate extends Workload {
  id: string
  rating: number | null
}

/**
 * Those who have room, best rated first; between equals, the less busy. One without reviews ranks
 * as `average`.
 */
export function bestMatches(candidates: Candidate[], average: number | null): Candidate[] {
  const rank = ({ rating }: Candidate): number => rating ?? average ?? 0
  return candidates
    .filter(takesOrders)
    .toSorted((one, other) => rank(other) - rank(one) || one.openOrders - other.openOrders)
}
