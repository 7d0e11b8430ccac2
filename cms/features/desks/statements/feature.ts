import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { admins } from '../../../access/rules.ts'
import { LIST_LABELS, type StatementList } from '../../../domain/desks/statement.ts'
import { isMonth } from '../../../domain/values/months.ts'
import { seenSchema } from '../../../domain/values/seen.ts'
import { endpoint } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { pageQuery } from '../../../http/paging.ts'
import { Refusal } from '../../../http/refusal.ts'
import { closeMonth } from './close-month.ts'
import { exportStatement } from './export-statement.ts'
import { currentMonth, readCalendar } from './periods.ts'
import { readRows } from './read-rows.ts'
import { readStatement } from './read-statement.ts'

function routeMonth(req: PayloadRequest): string {
  const month = req.routeParams?.month
  if (isMonth(month)) return month
  throw new Refusal(400, 'Write the month as its year and number, such as 2027-01.')
}

const rowsQuery = z.extend(pageQuery, {
  list: z._default(z.enum(Object.keys(LIST_LABELS) as StatementList[]), 'all'),
  currency: z.optional(z.string().check(z.regex(/^[a-z]{3}$/))),
})

/** The month's statement, read from the journal. */
export const statementsFeature: Feature = {
  endpoints: [
    endpoint({
      method: 'get',
      path: '/statements',
      access: admins,
      async handle({ req }) {
        const calendar = await readCalendar(req)
        return { current: currentMonth(calendar), lastClosed: calendar.lastClosed?.month ?? null }
      },
    }),
    endpoint({
      method: 'get',
      path: '/statements/:month',
      access: admins,
      query: z.object({ format: z.optional(z.enum(['json', 'csv'])) }),
      handle: ({ req, query }) =>
        (query.format === 'csv' ? exportStatement : readStatement)(req, routeMonth(req)),
    }),
    endpoint({
      method: 'get',
      path: '/statements/:month/rows',
      access: admins,
      query: rowsQuery,
      handle: ({ req, query }) => readRows(req, routeMonth(req), query),
    }),
    endpoint({
      method: 'post',
      path: '/statements/:month/close',
      access: admins,
      body: z.object({ seen: seenSchema }),
      async handle({ req, body }) {
        await closeMonth(req, routeMonth(req), body.seen)
        return readStatement(req, routeMonth(req))
      },
    }),
  ],
}
