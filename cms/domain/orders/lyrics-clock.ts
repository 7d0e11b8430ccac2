import { lyricsWaitHours } from './lyrics-first.ts'

/** What an order records of the buyer's hours with the lyrics. */
export interface LyricsClock {
  approveLyrics?: boolean | null
  /** Since when the buyer has had them. Empty while they do not. */
  lyricsSentAt?: string | null
  /** In the readings that are over. */
  lyricsSecondsUsed?: number | null
}

/** In milliseconds: what is left of the buyer's hours. Nothing, for an order without lyrics first. */
export function unusedLyricsTime(order: LyricsClock, now: number): number {
  const reading = order.lyricsSentAt ? Math.max(0, now - Date.parse(order.lyricsSentAt)) : 0
  const used = (order.lyricsSecondsUsed ?? 0) * 1000 + reading
  return Math.max(0, lyricsWaitHours(order) * 3_600_000 - used)
}

/** When the lyrics that the buyer has will count as approved. Null while they have none. */
export function readingEndsAt(order: LyricsClock): string | null {
  if (!order.lyricsSentAt) return null
  const sentAt = Date.parse(order.lyricsSentAt)
  return new Date(sentAt + unusedLyricsTime(order, sentAt)).toISOString()
}

/**
 * When the artist must have the song done: the buyer's date, less the hours that the buyer has not
 * used. It moves on while the buyer has the lyrics, so the artist's clock stands still.
 */
export function artistDueAt(
  order: LyricsClock & { dueAt?: string | null },
  now: number,
): string | null {
  if (!order.dueAt) return null
  return new Date(Date.parse(order.dueAt) - unusedLyricsTime(order, now)).toISOString()
}
