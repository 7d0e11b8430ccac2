import { UNNAMED } from '../../../domain/site/fold-source.ts'

export const STEP_COLUMNS = ['step1', 'step2', 'step3', 'step4', 'step5', 'step6'] as const
export const COUNT_COLUMNS = ['visits', ...STEP_COLUMNS] as const
export type CountColumn = (typeof COUNT_COLUMNS)[number]

export const SOURCES_PER_DAY = 200
export const ROWS_PER_DAY = 2000

export interface CountKey {
  source: string
  campaign: string
  landing: string
  occasion: string
}
export type CountRow = CountKey & Partial<Record<CountColumn, number>>

// Folding leaves no line break in any part.
const sourceOf = ({ source, campaign }: CountKey): string => `${source}\n${campaign}`
const keyOf = (row: CountKey): string => `${sourceOf(row)}\n${row.landing}\n${row.occasion}`

/**
 * Adds up one day's counts in a bounded number of rows. What would be a source or a row too many is
 * still counted, but without its name.
 */
export class CountRows {
  #rows = new Map<string, CountRow>()
  #keys: Set<string>
  #sources: Set<string>

  /** `stored` are the rows that the day already has. */
  constructor(stored: CountKey[] = []) {
    this.#keys = new Set(stored.map(keyOf))
    this.#sources = new Set(stored.map(sourceOf))
  }

  add(counts: CountRow): void {
    const { source, campaign, landing, occasion } = this.#placeFor(counts)
    const place = { source, campaign, landing, occasion }
    const key = keyOf(place)
    const row: CountRow = this.#rows.get(key) ?? place
    for (const column of COUNT_COLUMNS) row[column] = (row[column] ?? 0) + (counts[column] ?? 0)
    this.#rows.set(key, row)
    this.#keys.add(key)
    this.#sources.add(sourceOf(place))
  }

  /** Only what was added. */
  rows(): CountRow[] {
    return [...this.#rows.values()]
  }

  #placeFor(wanted: CountKey): CountKey {
    // Direct visits keep their name however full the day is.
    const isKnown = this.#sources.has(sourceOf(wanted)) || !(wanted.source || wanted.campaign)
    const named =
      isKnown || this.#sources.size < SOURCES_PER_DAY
        ? wanted
        : { ...wanted, source: UNNAMED, campaign: wanted.campaign && UNNAMED }
    const fits = this.#keys.has(keyOf(named)) || this.#keys.size < ROWS_PER_DAY
    return fits ? named : { ...named, source: UNNAMED, campaign: UNNAMED, landing: UNNAMED }
  }
}
