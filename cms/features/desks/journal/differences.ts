import type { Entry } from '../../../domain/desks/payment-entries.ts'
import { FIGURE_NAMES, mapFigures } from '../../../domain/desks/statement.ts'
import type { journalEntries } from './tables.ts'

type Posted = typeof journalEntries.$inferSelect
type NewEntry = typeof journalEntries.$inferInsert

export type SourcedEntry = Entry &
  Pick<NewEntry, 'source' | 'orderId' | 'orderNumber' | 'artistId' | 'artistName' | 'reference'>

function keyOf({ source, event }: { source: string; event: string }): string {
  return `${source} ${event}`
}

/** For an event whose record is gone, as when the demo's orders are removed. */
function nothingOf({ id, closedIn, transactionId, ...entry }: Posted): SourcedEntry {
  return { ...entry, figures: {}, awaited: false }
}

/**
 * The open entries that bring the closed ones up to what the records say now. So each cent is in
 * exactly one month, however often and however late its source is posted.
 */
export function differences(wanted: SourcedEntry[], posted: Posted[]): NewEntry[] {
  const before = Map.groupBy(posted, keyOf)
  const events = new Map(posted.map((entry) => [keyOf(entry), nothingOf(entry)]))
  for (const entry of wanted) events.set(keyOf(entry), entry)

  return [...events].flatMap(([key, { figures, awaited = false, ...entry }]) => {
    const earlier = before.get(key) ?? []
    const closed = earlier.filter(({ closedIn }) => closedIn)
    const rest = mapFigures((name) =>
      closed.reduce((left, each) => left - each[name], figures[name] ?? 0),
    )
    if (FIGURE_NAMES.every((name) => rest[name] === 0)) return []
    // Without Stripe's time, the first that was known stays: a record's own moves with each change.
    const times = entry.transactionId ? [] : earlier.map(({ happenedAt }) => happenedAt)
    const [happenedAt = entry.happenedAt] = [entry.happenedAt, ...times].sort()
    const label = closed.length > 0 ? `${entry.label} (amended)` : entry.label
    return { ...entry, ...rest, awaited, happenedAt, label }
  })
}
