import type { BriefChange, CorrectionWindow } from './brief-correction.ts'
import type { Memory } from './memories.ts'
import type { Track } from './snapshot.ts'
import type { Wishes } from './wishes.ts'

/** What a brief holds beyond its story. The answer of `GET /api/orders/:id/brief`. */
export interface BriefExtras {
  wishes: Wishes | null
  recording: Track | null
  /** Those that the customer chose. */
  memories: Memory[]
  /** Newest first. */
  corrections: { id: string; createdAt: string; changes: BriefChange[] }[]
  window: CorrectionWindow
}
