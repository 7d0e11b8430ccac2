import type { Wishes } from '../orders/wishes.ts'
import type { Track } from '../site/snapshot.ts'
import type { BriefChange, CorrectionWindow } from './brief-correction.ts'
import type { Memory } from './memories.ts'

/** What a brief holds beyond its story. The response of `GET /api/orders/:id/brief`. */
export interface BriefExtras {
  wishes: Wishes | null
  recording: Track | null
  /** Those that the customer chose. */
  memories: Memory[]
  /** Newest first. */
  corrections: { id: string; createdAt: string; changes: BriefChange[] }[]
  window: CorrectionWindow
}
