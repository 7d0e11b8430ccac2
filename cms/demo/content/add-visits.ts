import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../adapters/database.ts'
import { plainDay } from '../../domain/values/moment.ts'
import { addDays } from '../../domain/values/plain-days.ts'
import { shopTimeZone } from '../../features/platform/shop-settings/read-shop-settings.ts'
import { type CountRow, CountRows, STEP_COLUMNS } from '../../features/site/counting/count-rows.ts'
import { visitCounts } from '../../features/site/counting/counts-table.ts'
import { reviseSettledDays } from '../../features/site/counting/settled-days.ts'
import { pick, type Random, seededRandom } from './music/random.ts'
import { VISITORS } from './words/visits.ts'

const DAYS = 30

/** Of those at one stage, the share that reaches the next step. Writing the story is the hard one. */
const GOING_ON = [0.36, 0.8, 0.88, 0.85, 0.35, 0.5]

function visitsOn(daysAgo: number, random: Random): CountRow[] {
  const day = new CountRows()
  for (const { source, perDay, since = DAYS, occasions } of VISITORS) {
    if (daysAgo > since) continue
    const place = { source: source.name, campaign: source.campaign, landing: source.landing }
    // A campaign brings most in its first days.
    const fading = source.campaign ? 0.4 + 2 / (1 + since - daysAgo) : 1
    for (let left = Math.round(perDay * fading * (0.4 + 1.2 * random())); left > 0; left--) {
      day.add({ ...place, occasion: '', visits: 1 })
      const occasion = pick(random, occasions)
      for (const [index, step] of STEP_COLUMNS.entries()) {
        if (random() > (GOING_ON[index] ?? 0)) break
        day.add({ ...place, occasion: index > 0 ? occasion : '', [step]: 1 })
      }
    }
  }
  return day.rows()
}

/** A small shop's first month. Checkouts and revenue are never made up: they are the demo's orders. */
export async function addVisits(req: PayloadRequest): Promise<void> {
  const today = plainDay(new Date(), (await shopTimeZone(req)) ?? 'UTC')
  const random = seededRandom('visits')
  const rows = Array.from({ length: DAYS }, (_, daysAgo) =>
    visitsOn(daysAgo, random).map((row) => ({
      ...row,
      day: addDays(today, -daysAgo),
      fictional: true,
    })),
  )
  await database(req).insert(visitCounts).values(rows.flat())
}

export async function removeVisits(req: PayloadRequest): Promise<void> {
  await database(req).delete(visitCounts).where(eq(visitCounts.fictional, true))
  await reviseSettledDays(req)
}
