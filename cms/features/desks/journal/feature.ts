import type { Feature } from '../../../http/feature.ts'
import { keepBooks } from './catch-up.ts'
import { closedMonths, journalEntries, journalQueue, stripeTransactions } from './tables.ts'

/** The books behind the statements, kept in the background so that they cost a sale nothing. */
export const journalFeature: Feature = {
  jobs: [keepBooks],
  tables: {
    journal_entries: journalEntries,
    journal_queue: journalQueue,
    stripe_transactions: stripeTransactions,
    closed_months: closedMonths,
  },
}
