import {
  and,
  exists,
  lt,
  not,
  type SQL,
  sql,
  type SQLWrapper,
} from '@payloadcms/db-postgres/drizzle'
import type { PgTable } from '@payloadcms/db-postgres/drizzle/pg-core'
import { subquery } from '../../../adapters/database.ts'
import type { ScheduledJob } from '../../../adapters/job-queue.ts'
import { name_recordings, orders } from '../../../db-schema.ts'
import { DRAFT_LIFETIME_MS } from '../../../domain/orders/draft.ts'
import { dropRecordings } from '../name-recordings/drop-recordings.ts'
import { drafts } from './drafts-table.ts'

function namesRecording(table: PgTable, wishes: SQLWrapper): SQL {
  const isNamed = sql`${wishes}->>'recordingId' = ${name_recordings.id}::text`
  return exists(subquery.select().from(table).where(isNamed))
}

/** One that nothing here points at may be in a visitor's draft, so it is kept as long as that is. */
export const dropUnusedRecordings: ScheduledJob = {
  name: 'drop-unused-recordings',
  cron: '41 3 * * *',
  run: (req) =>
    dropRecordings(
      req,
      and(
        lt(name_recordings.updatedAt, new Date(Date.now() - DRAFT_LIFETIME_MS).toISOString()),
        not(namesRecording(orders, orders.wishes)),
        not(namesRecording(drafts, sql`${drafts.draft}->'wishes'`)),
      ),
    ),
}
