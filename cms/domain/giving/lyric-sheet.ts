import type { Theme } from '../catalogue/occasions.ts'

/** The response of `GET /api/orders/:id/lyric-sheet`, from the newest delivered version. */
export interface LyricSheet {
  songId: string
  title: string
  lyrics: string | null
  occasion: string
  theme: Theme
  recipientName: string
  artistName: string | null
}

export function lyricSheetPath(orderId: string): string {
  return `/lyric-sheet?order=${orderId}`
}
