import type { PayloadRequest } from 'payload'
import {
  addFigures,
  type Dimension,
  DIMENSIONS,
  type Figures,
  noFigures,
  type ReportRow,
  type VisitsReport,
} from '../../../domain/desks/visits.ts'
import { BUILDER_STEPS } from '../../../domain/orders/draft.ts'
import { plainDay } from '../../../domain/values/moment.ts'
import { readShopSettings } from '../../platform/shop-settings/read-shop-settings.ts'
import { liveSite } from '../../site/counting/live-site.ts'
import { nameOf } from '../../site/counting/name-of.ts'
import { flushCounts } from '../../site/counting/unsaved-counts.ts'
import { readCounts } from './read-counts.ts'
import { readSales } from './read-sales.ts'
import { rangeOf, type ReportQuery } from './report-query.ts'

const TABLE_ROWS = 100

type Sums = Map<string, Figures>

function addTo(sums: Sums, key: string, more: Partial<Figures>): void {
  const sum = sums.get(key)
  if (sum) addFigures(sum, more)
  else sums.set(key, addFigures(noFigures(), more))
}

/** What earned most comes first. */
function tableOf(dimension: Dimension, sums: Sums): ReportRow[] {
  const rows = [...sums]
    // A visit has no occasion until it has chosen one.
    .filter(([key]) => dimension !== 'occasion' || key !== '')
    .map(([key, figures]) => ({ key, label: nameOf(dimension, key), ...figures }))
    .sort(
      (a, b) =>
        b.cents - a.cents ||
        b.checkouts - a.checkouts ||
        b.visits - a.visits ||
        b.began - a.began ||
        (a.key < b.key ? -1 : 1),
    )
  if (rows.length <= TABLE_ROWS + 1) return rows
  const rest = rows.splice(TABLE_ROWS)
  const label = `${rest.length.toLocaleString('en-US')} more, together`
  return [...rows, { key: null, label, ...rest.reduce<Figures>(addFigures, noFigures()) }]
}

export async function readReport(req: PayloadRequest, query: ReportQuery): Promise<VisitsReport> {
  // Someone who tries their own link should find it here at once.
  const [shop] = await Promise.all([readShopSettings(req), flushCounts(req.payload)])
  const timeZone = shop.timeZone || 'UTC'
  const today = plainDay(new Date(), timeZone)
  const range = rangeOf(query, today)
  const [counts, sales] = await Promise.all([
    readCounts(req, range, timeZone, query),
    readSales(req, range, timeZone),
  ])

  const narrowed = DIMENSIONS.filter((name) => query[name] !== undefined)
  const tables = DIMENSIONS.map((name): [Dimension, Sums] => [name, new Map<string, Figures>()])
  const days: Sums = new Map([...sales.keys()].sort().map((day) => [day, noFigures()]))
  for (const row of counts.days) addTo(days, row.day, row)
  for (const row of counts.tables) {
    for (const [name, sums] of tables) if (row[name] !== null) addTo(sums, row[name], row)
  }
  for (const [day, rows] of sales) {
    for (const row of rows) {
      if (narrowed.some((name) => row[name] !== query[name])) continue
      addTo(days, day, row)
      for (const [name, sums] of tables) addTo(sums, row[name], row)
    }
  }

  const whenOn = liveSite().hasPrivacyPage ? 'on' : 'no-privacy-page'
  return {
    from: range[0],
    to: range[1],
    today,
    timeZone,
    counting: shop.countVisits ? whenOn : 'off',
    fictional: counts.days.some(({ fictional }) => fictional),
    narrowedTo: narrowed.map((name) => ({
      dimension: name,
      label: nameOf(name, `${query[name]}`),
    })),
    totals: [...days.values()].reduce<Figures>(addFigures, noFigures()),
    steps: BUILDER_STEPS.map((_, index) =>
      counts.days.reduce((sum, { steps }) => sum + (steps[index] ?? 0), 0),
    ),
    days: [...days].map(([day, figures]) => ({ day, ...figures })),
    tables: Object.fromEntries(
      tables.map(([name, sums]) => [name, tableOf(name, sums)]),
    ) as VisitsReport['tables'],
  }
}
