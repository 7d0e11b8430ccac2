import { and, eq, inArray, isNull, lt, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { ScheduledJob } from '../../../adapters/job-queue.ts'
import { application_recordings, artist_applications } from '../../../db-schema.ts'
import { KEPT_DAYS } from '../../../domain/artists/application.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { eraseMailsTo } from '../../platform/mail/personal-data.ts'
import { dropRecordings } from './recordings.ts'

const { id, email, status, decidedAt } = artist_applications
const { application, createdAt } = application_recordings

/** Gives the addresses. It locks first, so that one being approved after all keeps its recordings. */
async function dropRecordingsOf(req: PayloadRequest, where: SQL | undefined): Promise<string[]> {
  const rows = await database(req)
    .select({ id, email })
    .from(artist_applications)
    .where(where)
    .for('update')
  const ids = rows.map((row) => row.id)
  await dropRecordings(req, inArray(application, ids))
  return rows.map((row) => row.email)
}

/** The recordings and logged mails of applications that are about to be deleted. */
export async function dropTraces(req: PayloadRequest, where: SQL | undefined): Promise<void> {
  const addresses = await dropRecordingsOf(req, where)
  await eraseMailsTo(req, addresses, ['application-received', 'application-declined'])
}

export async function dropApplications(req: PayloadRequest, where: SQL | undefined): Promise<void> {
  await dropTraces(req, where)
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
