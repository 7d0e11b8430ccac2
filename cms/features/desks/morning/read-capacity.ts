import { and, eq, gt, isNull, or, sql } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import { spanOfDays } from '../../../domain/artists/span-of-days.ts'
import { OTHER } from '../../../domain/catalogue/song-options.ts'
import {
  CAPACITY_WEEKS,
  type CapacityChart,
  plays,
  type PromisedSong,
  type WeekLoad,
  weekLoad,
} from '../../../domain/desks/capacity.ts'
import { plainDay } from '../../../domain/values/moment.ts'
import { addDays } from '../../../domain/values/plain-days.ts'
import { isOpen } from '../../orders/stage/order-stage.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { readSchedules } from '../../site/artists/read-schedules.ts'
import { currentCatalogue } from '../../site/catalogue/current-catalogue.ts'

type NamedSong = PromisedSong & { genreName: string }

/** Those with an artist are due as that artist's schedule has them. */
async function readSongs(req: PayloadRequest, dueAt: Map<string, number>): Promise<NamedSong[]> {
  const isHeld = and(eq(orders.status, 'pending'), gt(orders.heldUntil, sql`now()`))
  const rows = await database(req)
    .select({
      id: orders.id,
      artistId: sql<string | null>`case when ${isOpen} then ${orders.artist}::text
        else ${orders.heldArtist} end`,
      genre: orders.genre,
      genreName: orders.genreName,
      due: orders.dueAt,
    })
    .from(orders)
    .where(and(or(isOpen, isHeld), isNull(orders.deliveredAt), eq(orders.madeByShop, false)))
  return rows.flatMap(({ id, due, ...song }) => {
    const moment = dueAt.get(id) ?? (due && Date.parse(due))
    return moment ? { ...song, dueAt: moment } : []
  })
}

export async function readCapacity(req: PayloadRequest): Promise<CapacityChart> {
  const now = Date.now()
  const timeZone = (await shopTimeZone(req)) ?? 'UTC'
  const schedules = await readSchedules(req, { allWork: true })
  const work = schedules.flatMap((schedule) => schedule.work)
  const songs = await readSongs(req, new Map(work.map(({ orderId, dueAt }) => [orderId, dueAt])))

  const today = plainDay(new Date(now), timeZone)
  const weeks = Array.from({ length: CAPACITY_WEEKS }, (_, week) => ({
    from: addDays(today, 7 * week),
    to: addDays(today, 7 * week + 6),
  }))
  const filled = weeks.map((days, index) => {
    const { from, until } = spanOfDays(days, timeZone)
    // What is overdue is still to be made, in the first week.
    const due = songs.filter(({ dueAt }) => dueAt < until && (index === 0 || dueAt >= from))
    return { due, span: { from: Math.max(from, now), until } }
  })
  const loads = (genre?: string): WeekLoad[] =>
    filled.map(({ due, span }) => weekLoad(schedules, due, span, genre))

  const onSale = (await currentCatalogue(req)).genres.filter(({ key }) => key !== OTHER)
  const names = new Map(onSale.map(({ key, name }) => [key, name]))
  for (const { genre, genreName } of songs) if (!names.has(genre)) names.set(genre, genreName)
  return {
    weeks,
    timeZone,
    total: loads(),
    genres: [...names].map(([key, name]) => ({
      key,
      name,
      artists: schedules.filter((schedule) => plays(schedule, key)).length,
      weeks: loads(key),
    })),
    artistsWithoutLimit: schedules.filter((each) => each.orderable && !each.songsPerWeek).length,
  }
}
