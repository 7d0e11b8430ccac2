import { sql } from '@payloadcms/db-postgres'
import type { PayloadRequest } from 'payload'
import { database } from '../../adapters/database.ts'
import type { RiskLevel } from '../../domain/fraud-score.ts'
import type { SecurityEventType } from '../../domain/security-events.ts'
import type { SecurityMetrics } from '../../domain/security-report.ts'

type EventCount = { bar: number; type: SecurityEventType; events: number }
type CheckCount = { level: RiskLevel; checks: number }

export async function readMetrics(
  req: PayloadRequest,
  since: Date,
  bars: number,
): Promise<SecurityMetrics> {
  const barMs = Math.round((Date.now() - since.getTime()) / bars)
  const [events, checks, uploads] = await Promise.all([
    database(req).execute(sql`
      select
        least(floor(date_part('epoch', created_at - ${since}) / ${barMs / 1000}), ${bars - 1}) as bar,
        event_type as type,
        sum(times)::int as events
      from security_events where created_at >= ${since} group by 1, 2`),
    database(req).execute(sql`
      select risk_level as level, count(*)::int as checks
      from fraud_checks join orders on orders.id = order_id
      where checked_at >= ${since} group by 1`),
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
  for (const count of events.rows as EventCount[]) {
    securityEvents[count.type] = (securityEvents[count.type] ?? 0) + count.events
    const bar = timeline[count.bar]
    if (bar) bar.events += count.events
  }
  const fraudScores = { critical: 0, high: 0, medium: 0, low: 0 }
  for (const count of checks.rows as CheckCount[]) fraudScores[count.level] = count.checks

  return {
    failedLogins: securityEvents.failed_login ?? 0,
    fraudScores,
    securityEvents,
    fileUploads: { rejected: uploads.totalDocs },
    timeline,
  }
}
