import type { Catalogue } from '../catalogue/catalogue.ts'

/** How long a buyer who reads the lyrics first may have them, over all their readings together. */
export const LYRICS_HOURS = 48

/** The hours that an order's date must allow for, on top of the making. */
export function lyricsWaitHours(order: { approveLyrics?: boolean | null }): number {
  return order.approveLyrics ? LYRICS_HOURS : 0
}

/** Why the lyrics cannot be read first with this purchase, or null if they can. */
export function lyricsFirstProblem({ lyricsFirst }: Catalogue, rush: boolean): string | null {
  if (!lyricsFirst) return 'Reading the lyrics first is not available. Please order without it.'
  return rush
    ? 'A rush order leaves no time to read the lyrics first. Please choose one or the other.'
    : null
}
