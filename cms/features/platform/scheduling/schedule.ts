import type { CollectionSlug, GlobalSlug, PayloadRequest } from 'payload'
import { lockName } from '../../../http/transaction.ts'

/** A document or a global that can be scheduled. */
export type Scheduled = { collection: CollectionSlug; id: string } | { global: GlobalSlug }

/** The newest version, draft or not, holds the schedule, so what the form shows is what happens. */
export interface Schedule {
  _status?: 'draft' | 'published' | null
  publishAt?: string | null
  unpublishAt?: string | null
}

/** An update rewrites the whole document, so the job and an editor's save must take turns. */
export function lockSchedule(req: PayloadRequest, item: Scheduled): Promise<void> {
  return lockName(req, `schedule ${'global' in item ? item.global : item.id}`)
}
