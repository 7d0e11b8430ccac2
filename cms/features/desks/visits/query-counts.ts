import { and, type AnyColumn, between, eq, type SQL, sql } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { type Dimension, DIMENSIONS, type Narrowing } from '../../../domain/desks/visits.ts'
import { STEP_COLUMNS } from '../../site/counting/count-rows.ts'
import { visitCounts } from '../../site/counting/counts-table.ts'

interface Entered {
  day: string
  visits: number
  began: number
}

export interface Counts {
  days: (Entered & { steps: number[]; fictional: boolean })[]
  /** Each row names one dimension, and has null for the others. */
  tables: (Entered & Record<Dimension, string | null>)[]
}

const total = (column: AnyColumn): SQL<number> => sql<number>`sum(${column})::int`

export async function queryCounts(
  req: PayloadRequest,
  [from, to]: [string, string],
  narrowing: Narrowing = {},
): Promise<Counts> {
  const { day, source, campaign, landing, occasion, fictional } = visitCounts
  const isWanted = and(
    between(day, from, to),
    ...DIMENSIONS.map((name) =>
      narrowing[name] === undefined ? undefined : eq(visitCounts[name], narrowing[name]),
    ),
  )
  const entered = { day, visits: total(visitCounts.visits), began: total(visitCounts.step2) }
  const steps = STEP_COLUMNS.map((name) => total(visitCounts[name]))
  const [days, tables] = await Promise.all([
    database(req)
      .select({
        ...entered,
        steps: sql<number[]>`array[${sql.join(steps, sql`, `)}]`,
        fictional: sql<boolean>`bool_or(${fictional})`,
      })
      .from(visitCounts)
      .where(isWanted)
      .groupBy(day),
    database(req)
      .select({ source, campaign, landing, occasion, ...entered })
      .from(visitCounts)
      .where(isWanted)
      .groupBy(day, sql`grouping sets (${source}, ${campaign}, ${landing}, ${occasion})`),
  ])
  return { days, tables }
}
