import { sql } from '@payloadcms/db-postgres'
import type { PayloadRequest } from 'payload'
import { query } from '../../../adapters/database.ts'
import type { SecurityEventType } from '../../../domain/accounts/security-events.ts'
import type { SecurityMetrics } from '../../../domain/desks/security-report.ts'
import type { RiskLevel } from '../../../domain/payments/fraud-score.ts'
import { eventsSince, eventSumsSince, HOUR_MS } from './counted-events.ts'

type EventCount = { bar: number; type: SecurityEventType; events: number }
type CheckCount = { level: RiskLevel; checks: number }

export async function readMetrics(
  req: PayloadRequest,
  since: Date,
  bars: number,
): Promise<SecurityMetrics> {
  const barMs = Math.round((Date.now() - since.getTime()) / bars)
  // Where a bar spans many hours, an hour counts towards the bar in which it begins.
  const counted = barMs < 2 * HOUR_MS ? eventsSince(since) : eventSumsSince(since)
  const [events, checks, uploads] = await Promise.all([
    query<EventCount>(
      req,
      sql`select least(floor(date_part('epoch', at - ${since}) / ${barMs / 1000}), ${bars - 1}) as bar,
          event_type as type, sum(events)::int as events
        from (${counted}) counted group by 1, 2 having sum(events) > 0`,
    ),
    query<CheckCount>(
      req,
      sql`select risk_level as level, count(*)::int as checks
        from fraud_checks where checked_at >= ${since} group by 1`,
    ),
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
  const fraudScores = { critical: 0, high: 0, medium: 0, low: 0 }
  for (const count of checks) fraudScores[count.level] = count.checks

  return {
    failedLogins: securityEvents.failed_login ?? 0,
    fraudScores,
    securityEvents,
    fileUploads: { rejected: uploads.totalDocs },
    timeline,
  }
}
