import type { OrderLine } from '../catalogue/quote.ts'
import { awaitsLyrics, type LyricsOrder } from './lyrics.ts'

export const SONG_KIND_LABELS = { song: 'Song', instrumental: 'Instrumental' }
export type SongKind = keyof typeof SONG_KIND_LABELS

/** Only a delivered file reaches the customer. */
export const SONG_STATE_LABELS = {
  waiting: 'Waiting for check',
  sent_back: 'Sent back',
  delivered: 'Delivered',
  replaced: 'Replaced',
  withdrawn: 'Withdrawn',
}
export type SongState = keyof typeof SONG_STATE_LABELS

export const NOTE_MAX = 1000

export function includesInstrumental(order: { lines: OrderLine[] }): boolean {
  return order.lines.some(({ kind }) => kind === 'instrumental')
}

interface OrderWithFiles extends LyricsOrder {
  lines: OrderLine[]
  user?: unknown
  acceptedAt?: string | null
  instrumental?: unknown
}

/** A deleted account takes its files with it, and is owed no new ones. */
export function owesInstrumental(order: OrderWithFiles): boolean {
  return includesInstrumental(order) && !order.instrumental && Boolean(order.user)
}

/** What an artist may upload now. After delivery that is only an instrumental which is still owed. */
export function artistUploads(order: OrderWithFiles): SongKind[] {
  if (!order.acceptedAt || awaitsLyrics(order)) return []
  if (order.status === 'in_progress')
    return includesInstrumental(order) ? ['song', 'instrumental'] : ['song']
  return order.status === 'completed' && owesInstrumental(order) ? ['instrumental'] : []
}
