import { sql } from '@payloadcms/db-postgres'
import { count, gt, gte } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { SecurityMetrics } from '../../../domain/desks/security-report.ts'
import { fraudChecks } from '../../payments/fraud/fraud-tables.ts'
import { eventsSince, eventSumsSince, HOUR_MS } from '../../platform/security-log/counted-events.ts'

export async function readMetrics(
  req: PayloadRequest,
  since: Date,
  bars: number,
): Promise<SecurityMetrics> {
  const barMs = Math.round((Date.now() - since.getTime()) / bars)
  // Where a bar spans many hours, an hour counts towards the bar in which it begins.
  const counted = barMs < 2 * HOUR_MS ? eventsSince(since) : eventSumsSince(since)
  const seconds = sql`date_part('epoch', ${counted.at} - ${since})`
  const bar = sql<number>`least(floor(${seconds} / ${barMs / 1000}), ${bars - 1})`.as('bar')
  const eventCount = sql<number>`sum(${counted.events})::int`

  const [events, checks, uploads] = await Promise.all([
    database(req)
      .select({ bar, type: counted.type, events: eventCount })
      .from(counted)
      .groupBy(bar, counted.type)
      .having(gt(eventCount, 0)),
    database(req)
      .select({ level: fraudChecks.riskLevel, blocked: fraudChecks.autoBlocked, checks: count() })
      .from(fraudChecks)
      .where(gte(fraudChecks.checkedAt, since))
      .groupBy(fraudChecks.riskLevel, fraudChecks.autoBlocked),
    req.payload.count({
      collection: 'rejected-uploads',
      where: { createdAt: { greater_than_equal: since.toISOString() } },
      req,
    }),
  ])

  const timeline = Array.from({ length: bars }, (_, bar) => ({
    from: new Date(since.getTime() + bar * barMs).toISOString(),
    events: 0,
  }))
  const securityEvents: SecurityMetrics['securityEvents'] = {}
  for (const count of events) {
    securityEvents[count.type] = (securityEvents[count.type] ?? 0) + count.events
    const bar = timeline[count.bar]
    if (bar) bar.events += count.events
  }
  // The dashboard calls `critical` blocked, which an order is not if an admin has vouched for its
  // customer, or if its score rose only after it was paid.
  const fraudScores = { critical: 0, criticalNotBlocked: 0, high: 0, medium: 0, low: 0 }
  for (const { level, blocked, checks: found } of checks) {
    const unblocked = level === 'critical' ? 'criticalNotBlocked' : level
    fraudScores[blocked ? 'critical' : unblocked] += found
  }

  return {
    failedLogins: securityEvents.failed_login ?? 0,
    fraudScores,
    securityEvents,
    fileUploads: { rejected: uploads.totalDocs },
    timeline,
  }
}
