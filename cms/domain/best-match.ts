import type { Genre } from './genres.ts'
import { takesOrders, type Workload } from './workload.ts'

export interface Candidate extends Workload {
  id: string
  genres: Genre[]
  rating: number | null
}

/**
 * The best rated artist who plays the genre and has room; between equals, the less busy. One
 * without reviews ranks as `average`.
 */
export function bestMatch(
  candidates: Candidate[],
  genre: Genre,
  average: number | null,
): Candidate | undefined {
  const rank = ({ rating }: Candidate): number => rating ?? average ?? 0
  return candidates
    .filter((artist) => takesOrders(artist) && (genre === 'other' || artist.genres.includes(genre)))
    .toSorted((one, other) => rank(other) - rank(one) || one.openOrders - other.openOrders)[0]
}
