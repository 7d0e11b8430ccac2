import type { PayloadRequest } from 'payload'
import { setKeyValue } from '../../adapters/key-values.ts'

const KEY = 'demo-content'

/** How far the demo content has come in this database. */
export interface Progress {
  stage: 'adding' | 'added' | 'removed'
  /** The profile of the demo's artist login. */
  artistId?: string
  /** Missing in a demo from before the support role. */
  hasSupport?: boolean
}

export function readProgress(req: PayloadRequest): Promise<Progress | null> {
  return req.payload.kv.get<Progress>(KEY)
}

export function saveProgress(req: PayloadRequest, progress: Progress): Promise<void> {
  return setKeyValue(req, KEY, progress)
}
