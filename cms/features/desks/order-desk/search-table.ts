import { pgTable, text, uuid } from '@payloadcms/db-postgres/drizzle/pg-core'
import { isoTimestamp } from '../../../adapters/iso-timestamp.ts'

/**
 * A narrow copy of what admins search orders by, which triggers keep. A migration written by hand
 * made both, so this is not among the feature's `tables`.
 */
export const orderSearch = pgTable('order_search', {
  id: uuid('id').primaryKey(),
  createdAt: isoTimestamp('created_at').notNull(),
  /** Folded by `search_fold`, a line each: the number, the recipient, the customer's address and name. */
  words: text('words').notNull(),
})
