import type { ScheduledJob } from '../../../adapters/job-queue.ts'
import { pruneFraudChecks, pruneFraudSignals } from '../../payments/fraud/prune-fraud-records.ts'
import { pruneSecurityEvents } from '../../platform/security-log/prune-events.ts'
import { pruneRejectedUploads } from '../../platform/uploads/rejected-uploads.ts'

const daysAgo = (days: number): Date => new Date(Date.now() - days * 86_400_000)

/** Hourly, so that each run has little to delete. */
export const pruneSecurityRecords: ScheduledJob = {
  name: 'prune-security-records',
  cron: '41 * * * *',
  async run(req) {
    await pruneSecurityEvents(req, daysAgo(90))
    await pruneRejectedUploads(req, daysAgo(90))
    await pruneFraudChecks(req, daysAgo(90))
    await pruneFraudSignals(req, daysAgo(365))
  },
}
