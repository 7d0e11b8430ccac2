import { sql } from '@payloadcms/db-postgres'
import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { SecurityEventType } from '../../../domain/accounts/security-events.ts'
import {
  ALERTS_PER_PAGE,
  type AlertsPage,
  type FraudAlert,
  type SecurityEvent,
} from '../../../domain/desks/security-report.ts'
import { eventSumsSince } from './counted-events.ts'

interface Selection {
  since: Date
  page: number
  eventType?: SecurityEventType
}

interface Listing<Row> {
  docs: Row[]
  totalDocs: number
}

/** `rows` is `from … where …`. Going through JSON gives times in ISO form. */
async function list<Row>(
  req: PayloadRequest,
  page: number,
  query: { columns: SQL; rows: SQL; order: SQL; total?: SQL },
): Promise<Listing<Row>> {
  const { rows } = await database(req).execute(sql`
    select
      (${query.total ?? sql`select count(*) ${query.rows}`})::int as "totalDocs",
      (select coalesce(json_agg(found), '[]') from (
        select ${query.columns} ${query.rows} order by ${query.order}
        limit ${ALERTS_PER_PAGE} offset ${(page - 1) * ALERTS_PER_PAGE}) found) as docs`)
  return rows[0] as unknown as Listing<Row>
}

/** Blocked orders that still wait for a decision come first. Low risk is no alert. */
function listFraud(req: PayloadRequest, { since, page }: Selection): Promise<Listing<FraudAlert>> {
  return list(req, page, {
    columns: sql`
      order_id as id, score, risk_level as "riskLevel", factors, auto_blocked as "autoBlocked",
      released_at as "releasedAt", checked_at as "createdAt", users.email as "customerEmail",
      json_build_object('id', orders.id, 'number', orders.number,
        'recipientName', orders.recipient_name, 'totalPrice', orders.total_price) as "order"`,
    rows: sql`
      from fraud_checks
        join orders on orders.id = order_id
        left join users on users.id = orders.user_id
      where checked_at >= ${since} and (risk_level <> 'low' or auto_blocked)`,
    order: sql`(auto_blocked and released_at is null) desc, checked_at desc, order_id`,
  })
}

function listEvents(
  req: PayloadRequest,
  { since, page, eventType }: Selection,
): Promise<Listing<SecurityEvent>> {
  const ofType = eventType ? sql`event_type = ${eventType}` : sql`true`
  return list(req, page, {
    columns: sql`
      event.id, event_type as "eventType", ip_address as "ipAddress", times,
      event.created_at as "createdAt", users.email as "accountEmail"`,
    rows: sql`
      from security_events event left join users on users.id = event.user_id
      where event.created_at >= ${since} and ${ofType}`,
    total: sql`select coalesce(sum(records), 0) from (${eventSumsSince(since)}) sums where ${ofType}`,
    order: sql`event.created_at desc, event.id`,
  })
}

export async function readAlerts(req: PayloadRequest, selection: Selection): Promise<AlertsPage> {
  const [fraud, events, uploads] = await Promise.all([
    listFraud(req, selection),
    listEvents(req, selection),
    req.payload.find({
      collection: 'rejected-uploads',
      where: { createdAt: { greater_than_equal: selection.since.toISOString() } },
      sort: '-createdAt',
      limit: ALERTS_PER_PAGE,
      page: selection.page,
      req,
    }),
  ])
  return {
    alerts: {
      criticalFraud: fraud.docs,
      securityEvents: events.docs,
      rejectedUploads: uploads.docs,
    },
    totals: {
      criticalFraud: fraud.totalDocs,
      securityEvents: events.totalDocs,
      rejectedUploads: uploads.totalDocs,
    },
  }
}
