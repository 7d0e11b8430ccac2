import { and, eq, inArray, isNull, lt, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { ScheduledJob } from '../../../adapters/job-queue.ts'
import { application_recordings, artist_applications } from '../../../db-schema.ts'
import { KEPT_DAYS } from '../../../domain/artists/application.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { dropRecordings } from './recordings.ts'

const { id, status, decidedAt } = artist_applications
const { application, createdAt } = application_recordings

/** Locks the applications first, so that one which is being approved after all keeps its own. */
export async function dropRecordingsOf(req: PayloadRequest, where: SQL | undefined): Promise<void> {
  const rows = await database(req)
    .select({ id })
    .from(artist_applications)
    .where(where)
    .for('update')
  const ids = rows.map((row) => row.id)
  await dropRecordings(req, inArray(application, ids))
}

export async function dropApplications(req: PayloadRequest, where: SQL | undefined): Promise<void> {
  await dropRecordingsOf(req, where)
  await database(req).delete(artist_applications).where(where)
}

function daysAgo(days: number): string {
  return new Date(Date.now() - days * 86_400_000).toISOString()
}

function declinedBefore(days: number): SQL | undefined {
  return and(eq(status, 'declined'), lt(decidedAt, daysAgo(days)))
}

export const pruneApplications: ScheduledJob = {
  name: 'prune-applications',
  cron: '47 * * * *',
  run: (outer) =>
    inTransaction(outer, async (req) => {
      await dropRecordingsOf(req, declinedBefore(KEPT_DAYS.recordings))
      await dropApplications(req, declinedBefore(KEPT_DAYS.application))
      await dropRecordings(req, and(isNull(application), lt(createdAt, daysAgo(KEPT_DAYS.unsent))))
    }),
}
