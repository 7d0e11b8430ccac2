import type { PayloadRequest } from 'payload'
import { DIMENSIONS, MAX_REPORT_DAYS, type Narrowing } from '../../../domain/desks/visits.ts'
import { addDays, daysBetween } from '../../../domain/values/plain-days.ts'
import { firstUnsettledDay, readRevision } from '../../site/counting/settled-days.ts'
import { type Counts, queryCounts } from './query-counts.ts'
import { runsOf } from './runs-of-days.ts'

let known = { basis: '', days: new Map<string, Counts>() }

/** A narrowed report has few rows to add up. The whole one remembers the days that are settled. */
export async function readCounts(
  req: PayloadRequest,
  [from, to]: [string, string],
  timeZone: string,
  narrowing: Narrowing,
): Promise<Counts> {
  if (DIMENSIONS.some((name) => narrowing[name] !== undefined))
    return queryCounts(req, [from, to], narrowing)

  const basis = `${timeZone} ${await readRevision(req)}`
  if (known.basis !== basis || known.days.size > 2 * MAX_REPORT_DAYS)
    known = { basis, days: new Map() }
  const settled = known.days
  const unsettledFrom = firstUnsettledDay(timeZone)
  const days = Array.from({ length: daysBetween(from, to) + 1 }, (_, index) => addDays(from, index))
  const parts = days.flatMap((day) => settled.get(day) ?? [])

  const missing = days.filter((day) => !settled.has(day))
  const read = new Map(missing.map((day): [string, Counts] => [day, { days: [], tables: [] }]))
  for (const run of runsOf(missing)) {
    const counts = await queryCounts(req, run)
    for (const row of counts.days) read.get(row.day)?.days.push(row)
    for (const row of counts.tables) read.get(row.day)?.tables.push(row)
  }
  for (const [day, counts] of read) {
    parts.push(counts)
    if (day < unsettledFrom) settled.set(day, counts)
  }
  return { days: parts.flatMap((part) => part.days), tables: parts.flatMap((part) => part.tables) }
}
