import { UNKNOWN, UNNAMED } from '../site/fold-source.ts'

export const MAX_REPORT_DAYS = 366

/** Each is a table of the report, and a way to narrow it. */
export const DIMENSIONS = ['source', 'campaign', 'landing', 'occasion'] as const
export type Dimension = (typeof DIMENSIONS)[number]
export type Narrowing = Partial<Record<Dimension, string>>

export interface Figures {
  visits: number
  /** Visits that got past the builder's first step. An occasion has these in place of visits. */
  began: number
  checkouts: number
  payments: number
  /** Revenue, as on the morning page. */
  cents: number
}

export interface ReportRow extends Figures {
  /** Null for the row that adds up those beyond the table's length. */
  key: string | null
  label: string
}

/** The response of `GET /api/visits`. */
export interface VisitsReport {
  from: string
  to: string
  today: string
  timeZone: string
  counting: 'on' | 'off' | 'no-privacy-page'
  /** Some of the visits are the demo's. */
  fictional: boolean
  narrowedTo: { dimension: Dimension; label: string }[]
  totals: Figures
  /** How many reached each of the builder's steps. */
  steps: number[]
  /** Oldest first. */
  days: (Figures & { day: string })[]
  tables: Record<Dimension, ReportRow[]>
}

export function noFigures(): Figures {
  return { visits: 0, began: 0, checkouts: 0, payments: 0, cents: 0 }
}

export function addFigures(sum: Figures, more: Partial<Figures>): Figures {
  sum.visits += more.visits ?? 0
  sum.began += more.began ?? 0
  sum.checkouts += more.checkouts ?? 0
  sum.payments += more.payments ?? 0
  sum.cents += more.cents ?? 0
  return sum
}

const NOT_KNOWN = 'Not known'

const LABELS: Record<Dimension, Record<string, string>> = {
  source: { '': 'Direct', [UNNAMED]: 'Other sources', [UNKNOWN]: NOT_KNOWN },
  campaign: { '': 'No campaign', [UNNAMED]: 'Other campaigns', [UNKNOWN]: NOT_KNOWN },
  landing: { [UNNAMED]: 'Other pages', [UNKNOWN]: NOT_KNOWN },
  occasion: { [UNNAMED]: 'No longer offered' },
}

/** In words where the key is one of the shop's own, and otherwise as it is. */
export function labelOf(dimension: Dimension, key: string): string {
  if (dimension === 'landing' && key.startsWith('/artists/')) return 'A former artist’s page'
  return Object.hasOwn(LABELS[dimension], key) ? `${LABELS[dimension][key]}` : key
}
