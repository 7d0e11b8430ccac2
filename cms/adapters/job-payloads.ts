import type { CollectionSlug, GlobalSlug } from 'payload'
import type { Party } from '../domain/making/conversation.ts'
import type { StoredFile } from './file-store.ts'

type AboutOrder = { orderId: string }

/**
 * Every job that code can queue, with its payload. A job may wait in the database across an
 * upgrade, so a name is never changed and a payload only gains optional fields.
 */
export interface JobPayloads {
  'check-files': { filename?: string }
  'close-edited-checkout': AboutOrder
  'close-outdated-checkouts': Record<string, never>
  'expire-offer': AboutOrder
  'keep-schedule': { collection: CollectionSlug; id: string } | { global: GlobalSlug }
  'mail-gift': AboutOrder
  'match-again': Record<string, never>
  'refund-late-rush': AboutOrder
  'remove-files': { files: StoredFile[] }
  republish: Record<string, never>
  'send-mail': { id: string }
  'send-message-notice': AboutOrder & { reader: Party }
  'settle-order': AboutOrder
  'sync-catalogue': Record<string, never>
  'watch-due-date': AboutOrder & { alarm: 'reminder' | 'behind' | 'late' }
  'watch-lyrics': AboutOrder & { alarm: 'reminder' | 'lapse' }
}

export type JobName = keyof JobPayloads
