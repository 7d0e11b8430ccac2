import type { Track } from '../site/snapshot.ts'

/** The response of `GET /api/orders/:id/song`. */
export interface DeliveredSong {
  id: string
  title: string
  lyrics: string | null
  track: Track
  /** The format of the file as it was uploaded, if that is not MP3: `wav` or `m4a`. */
  originalFormat: string | null
}
