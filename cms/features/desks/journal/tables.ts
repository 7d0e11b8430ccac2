import { sql } from '@payloadcms/db-postgres'
import {
  bigserial,
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  uuid,
} from '@payloadcms/db-postgres/drizzle/pg-core'
import { isoTimestamp } from '../../../adapters/iso-timestamp.ts'
import type { Statement } from '../../../domain/desks/statement.ts'

/**
 * What the statements add up. It copies what it shows and refers to nothing, so that no deletion
 * or renaming reaches a closed month. A trigger refuses any change to a closed entry.
 */
export const journalEntries = pgTable(
  'journal_entries',
  {
    id: bigserial('id', { mode: 'number' }).primaryKey(),
    /** The id of a payment, of a line of the ledger, or of a fee that Stripe took by itself. */
    source: text('source').notNull(),
    /** Which event of the source this is. */
    event: text('event').notNull(),
    label: text('label').notNull(),
    happenedAt: isoTimestamp('happened_at').notNull(),
    closedIn: text('closed_in'),
    currency: text('currency'),
    orderId: uuid('about_order'),
    orderNumber: text('order_number'),
    artistId: uuid('about_artist'),
    artistName: text('artist_name'),
    reference: text('reference'),
    stripeId: text('stripe_id'),
    transactionId: text('transaction_id'),
    /** Stripe's balance should show it, and has not yet. */
    awaited: boolean('awaited').notNull(),
    sales: integer('sales').notNull(),
    discounts: integer('discounts').notNull(),
    tax: integer('tax').notNull(),
    tips: integer('tips').notNull(),
    paidInError: integer('paid_in_error').notNull(),
    refunds: integer('refunds').notNull(),
    errorsReturned: integer('errors_returned').notNull(),
    disputes: integer('disputes').notNull(),
    converted: integer('converted').notNull(),
    fees: integer('fees').notNull(),
    repaid: integer('repaid').notNull(),
    taxReturned: integer('tax_returned').notNull(),
    earnings: integer('earnings').notNull(),
    payouts: integer('payouts').notNull(),
  },
  (table) => [
    index('journal_entries_source_idx').on(table.source),
    index('journal_entries_month_idx').on(table.closedIn, table.happenedAt),
    index('journal_entries_awaited_idx')
      .on(table.happenedAt)
      .where(sql`awaited`),
  ],
)

/** Sources that have changed since they were posted. Triggers add to it. */
export const journalQueue = pgTable('journal_queue', {
  id: bigserial('id', { mode: 'number' }).primaryKey(),
  source: text('source').notNull(),
})

/** A copy of Stripe's balance transactions. */
export const stripeTransactions = pgTable(
  'stripe_transactions',
  {
    id: text('id').primaryKey(),
    type: text('type').notNull(),
    sourceId: text('source_id'),
    paymentIntentId: text('payment_intent_id'),
    amount: integer('amount').notNull(),
    fee: integer('fee').notNull(),
    currency: text('currency').notNull(),
    happenedAt: isoTimestamp('happened_at').notNull(),
    /** Something in the shop's records accounts for it. */
    matched: boolean('matched').notNull().default(false),
    /** The month that was closed with it unmatched. */
    closedIn: text('closed_in'),
  },
  (table) => [
    index('stripe_transactions_intent_idx').on(table.paymentIntentId),
    index('stripe_transactions_unmatched_idx')
      .on(table.happenedAt)
      .where(sql`not matched`),
  ],
)

export const closedMonths = pgTable('closed_months', {
  month: text('month').primaryKey(),
  statement: jsonb('statement').$type<Statement>().notNull(),
})
