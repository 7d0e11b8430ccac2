import { sql } from '@payloadcms/db-postgres'
import { and, desc, eq, gte, isNull, ne, or, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PgColumn } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import { orders, users } from '../../../db-schema.ts'
import type { SecurityEventType } from '../../../domain/accounts/security-events.ts'
import {
  ALERTS_PER_PAGE,
  type AlertsPage,
  type FraudAlert,
  type SecurityEvent,
} from '../../../domain/desks/security-report.ts'
import { securityEvents } from '../../../http/security-events.ts'
import { fraudChecks } from '../../payments/fraud/fraud-tables.ts'
import { eventSumsSince } from '../../platform/security-log/counted-events.ts'

interface Selection {
  since: Date
  page: number
  eventType?: SecurityEventType
}

interface Listing<Row> {
  docs: Row[]
  totalDocs: number
}

/** As PostgreSQL writes a time into JSON: ISO 8601, with microseconds. */
const jsonTime = (column: PgColumn): SQL<string> => sql`to_json(${column})`

/** Blocked orders that still wait for a decision come first. Low risk is no alert. */
async function listFraud(
  req: PayloadRequest,
  { since, page }: Selection,
): Promise<Listing<FraudAlert>> {
  const { orderId, score, riskLevel, factors, autoBlocked, releasedAt, checkedAt } = fraudChecks
  const { id, number, recipientName, totalPrice, currency } = orders
  const isAlert = and(gte(checkedAt, since), or(ne(riskLevel, 'low'), eq(autoBlocked, true)))
  const docs = await database(req)
    .select({
      id: orderId,
      score,
      riskLevel,
      factors,
      autoBlocked,
      releasedAt: jsonTime(releasedAt),
      createdAt: jsonTime(checkedAt),
      customerEmail: users.email,
      order: { id, number, recipientName, totalPrice, currency },
    })
    .from(fraudChecks)
    .innerJoin(orders, eq(orders.id, orderId))
    .leftJoin(users, eq(users.id, orders.user))
    .where(isAlert)
    .orderBy(desc(sql`(${autoBlocked} and ${isNull(releasedAt)})`), desc(checkedAt), orderId)
    .limit(ALERTS_PER_PAGE)
    .offset((page - 1) * ALERTS_PER_PAGE)
  return { docs, totalDocs: await database(req).$count(fraudChecks, isAlert) }
}

async function listEvents(
  req: PayloadRequest,
  selection: Selection,
): Promise<Listing<SecurityEvent>> {
  const { since, page, eventType: wanted } = selection
  const { id, eventType, ipAddress, times, createdAt, userId } = securityEvents
  const docs = await database(req)
    .select({
      id,
      eventType,
      ipAddress,
      times,
      createdAt: jsonTime(createdAt),
      accountEmail: users.email,
    })
    .from(securityEvents)
    .leftJoin(users, eq(users.id, userId))
    .where(and(gte(createdAt, since), wanted && eq(eventType, wanted)))
    .orderBy(desc(createdAt), id)
    .limit(ALERTS_PER_PAGE)
    .offset((page - 1) * ALERTS_PER_PAGE)

  const sums = eventSumsSince(since)
  const { totalDocs } = await onlyRow(
    database(req)
      .select({ totalDocs: sql<number>`coalesce(sum(${sums.records}), 0)::int` })
      .from(sums)
      .where(wanted && eq(sums.type, wanted)),
  )
  return { docs, totalDocs }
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
