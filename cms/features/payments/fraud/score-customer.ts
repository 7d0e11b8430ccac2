import { sql } from '@payloadcms/db-postgres'
import { and, count, eq, gt, isNull, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, onlyRow, subquery } from '../../../adapters/database.ts'
import { orders, users } from '../../../db-schema.ts'
import { type FraudScore, scoreFraud } from '../../../domain/payments/fraud-score.ts'
import { isThrowawayMail } from '../../../domain/payments/throwaway-mail.ts'
import { fraudSignals, type FraudSignalType } from './fraud-tables.ts'

/** The orders of which Stripe has reported this, however often. */
function ordersWith(type: FraudSignalType): SQL<number> {
  const { orderId } = fraudSignals
  return sql`count(distinct ${orderId}) filter (where ${eq(fraudSignals.type, type)})::int`
}

const unpaidOrders = subquery
  .select({ orders: count() })
  .from(orders)
  .where(
    and(
      eq(orders.user, users.id),
      isNull(orders.paidAt),
      gt(orders.createdAt, sql`now() - interval '1 hour'`),
    ),
  )
const isRecentDecline = and(
  eq(fraudSignals.type, 'decline'),
  gt(fraudSignals.createdAt, sql`now() - interval '24 hours'`),
)

const HISTORY = {
  email: users.email,
  accountAgeHours: sql<number>`(extract(epoch from now() - ${users.createdAt}) / 3600)::float`,
  unpaidOrders: sql<number>`${unpaidOrders}::int`,
  declines: sql<number>`count(*) filter (where ${isRecentDecline})::int`,
  radarElevated: ordersWith('radar_elevated'),
  radarBlocked: ordersWith('radar_blocked'),
  fraudWarnings: ordersWith('fraud_warning'),
  disputes: ordersWith('dispute'),
}

export async function scoreCustomer(req: PayloadRequest, userId: string): Promise<FraudScore> {
  const { email, ...history } = await onlyRow(
    database(req)
      .select(HISTORY)
      .from(users)
      .leftJoin(fraudSignals, eq(fraudSignals.userId, users.id))
      .where(eq(users.id, userId))
      .groupBy(users.id),
  )
  return scoreFraud({ ...history, hasThrowawayMail: isThrowawayMail(email) })
}
