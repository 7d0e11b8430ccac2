import { and, eq, isNull, type SQL } from '@payloadcms/db-postgres/drizzle'
import {
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  timestamp,
  uuid,
} from '@payloadcms/db-postgres/drizzle/pg-core'
import type { FraudFactor, RiskLevel } from '../../../domain/payments/fraud-score.ts'
import { goesWithOrder } from '../../orders/record/orders-table.ts'

export type FraudSignalType =
  'decline' | 'radar_elevated' | 'radar_blocked' | 'fraud_warning' | 'dispute'

/** What Stripe has reported about a customer's payments. */
export const fraudSignals = pgTable(
  'fraud_signals',
  {
    /** The type and Stripe's id, so that a webhook which comes twice counts once. */
    key: text('key').primaryKey(),
    type: text('type').$type<FraudSignalType>().notNull(),
    userId: uuid('user_id').notNull(),
    orderId: uuid('order_id').notNull(),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [index('fraud_signals_user_idx').on(table.userId)],
)

/** The latest score of each order that went to checkout. */
export const fraudChecks = pgTable(
  'fraud_checks',
  {
    orderId: uuid('order_id')
      .primaryKey()
      .references(...goesWithOrder),
    userId: uuid('user_id').notNull(),
    score: integer('score').notNull(),
    riskLevel: text('risk_level').$type<RiskLevel>().notNull(),
    factors: jsonb('factors').$type<FraudFactor[]>().notNull(),
    autoBlocked: boolean('auto_blocked').notNull().default(false),
    releasedAt: timestamp('released_at', { withTimezone: true }),
    checkedAt: timestamp('checked_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [
    index('fraud_checks_user_idx').on(table.userId),
    index('fraud_checks_time_idx').on(table.checkedAt),
  ],
)

/** The condition for a customer's blocked orders on which no admin has decided. */
export function awaitsUnblocking(userId: string): SQL | undefined {
  const { autoBlocked, releasedAt } = fraudChecks
  return and(eq(fraudChecks.userId, userId), eq(autoBlocked, true), isNull(releasedAt))
}
