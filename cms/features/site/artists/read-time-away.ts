import { eq, sql } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { prepared } from '../../../adapters/database.ts'
import { spanOfDays } from '../../../domain/artists/span-of-days.ts'
import type { Span } from '../../../domain/artists/working-time.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { artistWorkloads } from './standing.ts'

const daysAway = prepared((db) =>
  db
    .select({ timeAway: artistWorkloads.timeAway })
    .from(artistWorkloads)
    .where(eq(artistWorkloads.artistId, sql.placeholder('artistId'))),
)

export async function readTimeAway(req: PayloadRequest, artistId: string): Promise<Span[]> {
  const [workload] = await daysAway(req, { artistId })
  if (!workload?.timeAway.length) return []
  const timeZone = (await shopTimeZone(req)) ?? 'UTC'
  return workload.timeAway.map((days) => spanOfDays(days, timeZone))
}
