import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { Statement } from '../../../domain/desks/statement.ts'
import { closedMonths, journalEntries, stripeTransactions } from './tables.ts'

/** Stores a month's statement, and marks the rows behind it as that month's for good. */
export async function keepClosed(
  req: PayloadRequest,
  statement: Statement,
  rows: Record<'entries' | 'unmatched', SQL | undefined>,
): Promise<void> {
  const { month } = statement
  await database(req).insert(closedMonths).values({ month, statement })
  await database(req).update(journalEntries).set({ closedIn: month }).where(rows.entries)
  await database(req).update(stripeTransactions).set({ closedIn: month }).where(rows.unmatched)
}
