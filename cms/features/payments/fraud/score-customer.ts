import { sql } from '@payloadcms/db-postgres'
import type { PayloadRequest } from 'payload'
import { queryPrepared } from '../../../adapters/database.ts'
import {
  scoreFraud,
  type BuyerHistory,
  type FraudScore,
} from '../../../domain/payments/fraud-score.ts'
import { isThrowawayMail } from '../../../domain/payments/throwaway-mail.ts'

type Row = Omit<BuyerHistory, 'hasThrowawayMail'> & { email: string }

export async function scoreCustomer(req: PayloadRequest, userId: string): Promise<FraudScore> {
  const rows = await queryPrepared(
    req,
    sql`
    select
      users.email,
      (extract(epoch from now() - users.created_at) / 3600)::float as "accountAgeHours",
      (select count(*)::int from orders
        where orders.user_id = users.id and paid_at is null
          and orders.created_at > now() - interval '1 hour') as "unpaidOrders",
      count(*) filter (
        where type = 'decline' and signal.created_at > now() - interval '24 hours'
      )::int as declines,
      count(distinct order_id) filter (where type = 'radar_elevated')::int as "radarElevated",
      count(distinct order_id) filter (where type = 'radar_blocked')::int as "radarBlocked",
      count(distinct order_id) filter (where type = 'fraud_warning')::int as "fraudWarnings",
      count(distinct order_id) filter (where type = 'dispute')::int as disputes
    from users left join fraud_signals signal on signal.user_id = users.id
    where users.id = ${userId}
    group by users.id`,
  )
  const { email, ...history } = rows[0] as Row
  return scoreFraud({ ...history, hasThrowawayMail: isThrowawayMail(email) })
}
