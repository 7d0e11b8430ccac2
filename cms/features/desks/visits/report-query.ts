import * as z from 'zod/mini'
import { REVENUE_DAYS } from '../../../domain/desks/morning.ts'
import { MAX_REPORT_DAYS } from '../../../domain/desks/visits.ts'
import { addDays, daysBetween } from '../../../domain/values/plain-days.ts'
import { Refusal } from '../../../http/refusal.ts'

const TOO_LONG = `A period can have from 1 to ${MAX_REPORT_DAYS} days.`
const NOT_A_DAY = 'The first and the last day must be dates such as 2027-02-14.'

const day = z.optional(z.iso.date(NOT_A_DAY).check(z.regex(/^2/, NOT_A_DAY)))
const key = z.optional(z.string('Narrow the report to one value of each kind.'))

export const reportQuery = z.object({
  days: z.optional(
    z.coerce
      .number(TOO_LONG)
      .check(z.multipleOf(1, TOO_LONG), z.gte(1, TOO_LONG), z.lte(MAX_REPORT_DAYS, TOO_LONG)),
  ),
  from: day,
  to: day,
  source: key,
  campaign: key,
  landing: key,
  occasion: key,
})
export type ReportQuery = z.infer<typeof reportQuery>

/** The first and the last day. Left out, they are those of the morning page. */
export function rangeOf(query: ReportQuery, today: string): [from: string, to: string] {
  const { days = REVENUE_DAYS, to = today, from = addDays(to, 1 - days) } = query
  if (from > to) throw new Refusal(400, 'The first day must not come after the last.')
  if (daysBetween(from, to) >= MAX_REPORT_DAYS) throw new Refusal(400, TOO_LONG)
  return [from, to]
}
