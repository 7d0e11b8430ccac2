import * as z from 'zod/mini'
import { SONG_LIMITS } from '../files/uploads.ts'
import { type LyricsClock, readingEndsAt, unusedLyricsTime } from '../orders/lyrics-clock.ts'
import type { OrderStatus } from '../orders/order-moves.ts'
import { labelledText } from '../values/text.ts'

/** An order with lyrics first has none of these while its first lyrics are being written. */
export const LYRICS_STATE_LABELS = {
  with_customer: 'With the customer',
  changes_asked: 'Changes asked for',
  approved: 'Approved',
  waived: 'Going ahead without approval',
}
export type LyricsState = keyof typeof LYRICS_STATE_LABELS

export const OUTCOME_LABELS = {
  approved: 'Approved',
  lapsed: 'Counted as approved when the time ran out',
  changes: 'Changes asked for',
  replaced: 'Replaced by newer lyrics',
  closed: 'Set aside unanswered',
}
export type RoundOutcome = keyof typeof OUTCOME_LABELS

/** One set of lyrics that the customer was sent. Without an outcome, they still have it. */
export interface LyricRound {
  id: string
  number: number
  text: string
  artistId: string | null
  sentAt: string
  outcome: RoundOutcome | null
  closedAt: string | null
  /** What the customer asked to have changed. */
  note: string | null
  /** Counted from 1, with the empty lines. */
  markedLines: number[]
}

export interface LyricsOrder extends LyricsClock {
  status: OrderStatus
  lyricsState?: LyricsState | null
}

/** Where an order's lyrics stand, for every screen. */
export interface LyricsStanding {
  state: LyricsState | 'owed'
  /** When the lyrics that the customer has will count as approved. */
  readUntil: string | null
  /** Of the customer's hours. */
  secondsLeft: number
}

/** Null for an order without lyrics first, and for a cancelled one. */
export function lyricsStanding(order: LyricsOrder, now: number): LyricsStanding | null {
  if (!order.approveLyrics || order.status === 'cancelled') return null
  return {
    state: order.lyricsState ?? 'owed',
    readUntil: readingEndsAt(order),
    secondsLeft: Math.floor(unusedLyricsTime(order, now) / 1000),
  }
}

/** Whether the recording has to wait. */
export function awaitsLyrics({ approveLyrics, lyricsState }: LyricsOrder): boolean {
  return Boolean(approveLyrics) && lyricsState !== 'approved' && lyricsState !== 'waived'
}

/** The words to record. Rounds are oldest first, here and below. */
export function approvedLyrics(rounds: LyricRound[]): LyricRound | null {
  const last = rounds.at(-1)
  return last?.outcome === 'approved' || last?.outcome === 'lapsed' ? last : null
}

/** Once. An artist who takes over writes other lyrics, and so brings another chance. */
export function mayAskForChanges(rounds: LyricRound[]): boolean {
  const writer = rounds.at(-1)?.artistId
  return !rounds.some(({ outcome, artistId }) => outcome === 'changes' && artistId === writer)
}

/** The marked lines and the note, as a mail or the ticket quotes them. */
export function formatChanges({
  text,
  note,
  markedLines,
}: Pick<LyricRound, 'text' | 'note' | 'markedLines'>): string {
  const lines = text.split('\n')
  return [...markedLines.map((number) => `“${lines[number - 1]?.trim()}”`), note].join('\n')
}

/** Rounded down, so that nobody is promised more than there is. */
export function formatTimeLeft(seconds: number): string {
  const minutes = Math.floor(seconds / 60)
  if (minutes < 1) return 'less than a minute'
  const [count, unit] = minutes < 120 ? [minutes, 'minute'] : [Math.floor(minutes / 60), 'hour']
  return `${count} ${unit}${count === 1 ? '' : 's'}`
}

export const CHANGES_TEXT_MAX = 2000
export const UNKNOWN_LINE = 'Please mark only lines of these lyrics'

export const lyricsText = labelledText('Lyrics', SONG_LIMITS.lyrics, 'Lyrics are required')

export const changesSchema = z.object({
  text: labelledText('Your note', CHANGES_TEXT_MAX, 'Please say what should change'),
  lines: z.nullish(
    z.array(z.int(UNKNOWN_LINE), UNKNOWN_LINE).check(z.maxLength(SONG_LIMITS.lyrics, UNKNOWN_LINE)),
  ),
})
