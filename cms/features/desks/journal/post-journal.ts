import { and, inArray, isNull } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, subquery } from '../../../adapters/database.ts'
import { inTransaction, lockName } from '../../../http/transaction.ts'
import { noteFees } from '../../payments/checkout/note-fees.ts'
import { differences } from './differences.ts'
import { readSources } from './read-sources.ts'
import { journalEntries, journalQueue, stripeTransactions } from './tables.ts'

/** Small, so that a sale never waits long for the process. */
const BATCH = 200

/** Held by whatever writes the books. No sale, refund or payout takes it. */
export function lockJournal(req: PayloadRequest): Promise<void> {
  return lockName(req, 'journal')
}

/** A change that commits meanwhile queues its source again, so none is missed. */
async function postBatch(req: PayloadRequest): Promise<number> {
  await lockJournal(req)
  const oldest = subquery
    .select({ id: journalQueue.id })
    .from(journalQueue)
    .orderBy(journalQueue.id)
    .limit(BATCH)
  const taken = await database(req)
    .delete(journalQueue)
    .where(inArray(journalQueue.id, oldest))
    .returning()
  if (taken.length === 0) return 0

  const sources = [...new Set(taken.map(({ source }) => source))]
  const { entries, news } = await readSources(req, sources)
  const ofSources = inArray(journalEntries.source, sources)
  const posted = await database(req).select().from(journalEntries).where(ofSources)
  await database(req)
    .delete(journalEntries)
    .where(and(ofSources, isNull(journalEntries.closedIn)))
  const open = differences(entries, posted)
  if (open.length > 0) await database(req).insert(journalEntries).values(open)

  const confirming = entries.flatMap(({ transactionId }) => transactionId ?? [])
  await database(req)
    .update(stripeTransactions)
    .set({ matched: true })
    .where(inArray(stripeTransactions.id, confirming))
  await noteFees(req, news)
  return taken.length
}

/** Brings the journal up to the shop's records. False if the time ran out first. */
export async function postJournal(req: PayloadRequest, forMs: number): Promise<boolean> {
  const until = Date.now() + forMs
  while ((await inTransaction(req, postBatch)) === BATCH) if (Date.now() > until) return false
  return true
}
