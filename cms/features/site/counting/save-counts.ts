import { and, eq, not, sql } from '@payloadcms/db-postgres/drizzle'
import { alias } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { inTransaction, lockName } from '../../../http/transaction.ts'
import { COUNT_COLUMNS, type CountRow, CountRows } from './count-rows.ts'
import { visitCounts } from './counts-table.ts'
import { firstUnsettledDay, reviseSettledDays } from './settled-days.ts'

const { day: dayColumn, source, campaign, landing, occasion, fictional } = visitCounts

const excluded = alias(visitCounts, 'excluded')
const ADDED = Object.fromEntries(
  COUNT_COLUMNS.map((name) => [name, sql`${visitCounts[name]} + ${excluded[name]}`]),
)

/** Adds to a day's rows. Web processes take turns, so that the day's bounds hold for all together. */
export function saveCounts(
  outer: PayloadRequest,
  day: string,
  timeZone: string,
  counts: CountRow[],
): Promise<void> {
  return inTransaction(outer, async (req) => {
    await lockName(req, 'visit-counts')
    const stored = await database(req)
      .select({ source, campaign, landing, occasion })
      .from(visitCounts)
      .where(and(eq(dayColumn, day), not(fictional)))
    const bounded = new CountRows(stored)
    for (const row of counts) bounded.add(row)
    await database(req)
      .insert(visitCounts)
      .values(bounded.rows().map((row) => ({ ...row, day })))
      .onConflictDoUpdate({
        target: [dayColumn, source, campaign, landing, occasion, fictional],
        set: ADDED,
      })
    if (day < firstUnsettledDay(timeZone)) await reviseSettledDays(req)
  })
}
