import type { Feature } from '../../../http/feature.ts'
import { closedMonths, journalEntries, journalQueue, stripeTransactions } from './tables.ts'

export const journalFeature: Feature = {
  tables: {
    journal_entries: journalEntries,
    journal_queue: journalQueue,
    stripe_transactions: stripeTransactions,
    closed_months: closedMonths,
  },
}
