import { sql } from '@payloadcms/db-postgres'
import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { query } from '../../adapters/database.ts'
import type { RiskLevel } from '../../domain/fraud-score.ts'
import type { SecurityEventType } from '../../domain/security-events.ts'
import type { SecurityMetrics } from '../../domain/security-report.ts'

type EventCount = { bar: number; type: SecurityEventType; events: number }
type CheckCount = { level: RiskLevel; checks: number }

const HOUR_MS = 3_600_000

/**
 * Where a bar spans many hours, whole hours are read from the sums that a trigger keeps. The totals
 * stay exact, and an hour counts towards the bar in which it begins.
 */
function eventsSince(since: Date, barMs: number): SQL {
  const single = sql`select created_at as at, event_type as type, times as events
    from security_events where created_at >= ${since}`
  if (barMs < 2 * HOUR_MS) return single
  const wholeHour = new Date(Math.ceil(since.getTime() / HOUR_MS) * HOUR_MS)
  return sql`${single} and created_at < ${wholeHour} union all
    select hour, event_type, events from security_event_hours where hour >= ${wholeHour}`
}

export async function readMetrics(
  req: PayloadRequest,
  since: Date,
  bars: number,
): Promise<SecurityMetrics> {
  const barMs = Math.round((Date.now() - since.getTime()) / bars)
  const [events, checks, uploads] = await Promise.all([
    query<EventCount>(
      req,
      sql`select least(floor(date_part('epoch', at - ${since}) / ${barMs / 1000}), ${bars - 1}) as bar,
          type, sum(events)::int as events
        from (${eventsSince(since, barMs)}) counted group by 1, 2 having sum(events) > 0`,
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
