import { index, integer, pgTable, text, uuid } from '@payloadcms/db-postgres/drizzle/pg-core'
import { isoTimestamp } from '../../../adapters/iso-timestamp.ts'
import { earnings, users } from '../../../db-schema.ts'
import type { PayoutService } from '../../../domain/making/payouts.ts'

/** It belongs to the person, so a profile that gets another login is not paid to the last one. */
export const payoutAddresses = pgTable('payout_addresses', {
  userId: uuid('user_id')
    .primaryKey()
    .references(() => users.id, { onDelete: 'cascade' }),
  service: text('service').$type<PayoutService>().notNull(),
  email: text('email').notNull(),
  holder: text('holder').notNull(),
  changedAt: isoTimestamp('changed_at').notNull(),
})

/** Its id is the `requestId` that made it. */
export const payoutRuns = pgTable('payout_runs', {
  id: uuid('id').primaryKey(),
  number: integer('number').notNull().unique(),
  currency: text('currency').notNull(),
  createdAt: isoTimestamp('created_at').notNull(),
})

/** Where each payout of a run went, so that its file stays the same when an address changes. */
export const runPayouts = pgTable(
  'run_payouts',
  {
    lineId: uuid('line_id')
      .primaryKey()
      .references(() => earnings.id, { onDelete: 'cascade' }),
    runId: uuid('run_id')
      .notNull()
      .references(() => payoutRuns.id),
    service: text('service').$type<PayoutService>().notNull(),
    // These three are emptied when the artist's account is deleted.
    userId: uuid('user_id').references(() => users.id, { onDelete: 'set null' }),
    email: text('email'),
    holder: text('holder'),
  },
  (table) => [
    index('run_payouts_run_idx').on(table.runId),
    index('run_payouts_user_idx').on(table.userId),
  ],
)
