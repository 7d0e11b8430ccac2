import type { Names } from '../catalogue/song-options.ts'
import type { Wishes } from '../orders/wishes.ts'
import type { Track } from '../site/snapshot.ts'
import type { BriefChange, CorrectionWindow } from './brief-correction.ts'
import type { Memory } from './memories.ts'

/** What a brief holds beyond its story. The response of `GET /api/orders/:id/brief`. */
export interface BriefExtras {
  wishes: Wishes | null
  /** The moods that it can be corrected to, and its own under the name that it was sold with. */
  moods: Names
  recording: Track | null
  /** Those that the customer chose. */
  memories: Memory[]
  /** Newest first. */
  corrections: { id: string; createdAt: string; changes: BriefChange[] }[]
  window: CorrectionWindow
}
