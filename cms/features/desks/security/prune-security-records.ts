import { sql } from '@payloadcms/db-postgres'
import { database } from '../../../adapters/database.ts'
import type { Job } from '../../../adapters/job-queue.ts'

const KEPT = [
  { table: 'security_events', column: 'created_at', days: 90 },
  { table: 'security_event_hours', column: 'hour', days: 90 },
  { table: 'rejected_uploads', column: 'created_at', days: 90 },
  { table: 'fraud_checks', column: 'checked_at', days: 90 },
  { table: 'fraud_signals', column: 'created_at', days: 365 },
]

const MOST_EVENTS = 1_000_000

/** Hourly, so that each run has little to delete. */
export const pruneSecurityRecords: Job = {
  name: 'prune-security-records',
  cron: '41 * * * *',
  async run(req) {
    for (const { table, column, days } of KEPT) {
      await database(req).execute(sql`
        delete from ${sql.identifier(table)}
        where ${sql.identifier(column)} < now() - make_interval(days => ${days})`)
    }
    await database(req).execute(sql`
      delete from security_events where created_at < (
        select created_at from security_events order by created_at desc offset ${MOST_EVENTS} limit 1)`)
  },
}
