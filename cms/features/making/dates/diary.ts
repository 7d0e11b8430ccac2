import { and, eq, gt, inArray, isNull, ne, not, or } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import type { Schedule } from '../../../domain/artists/schedule.ts'
import { OTHER } from '../../../domain/catalogue/song-options.ts'
import type { Order } from '../../../payload-types.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { profileOf } from '../../site/artists/is-own-profile.ts'
import { readSchedules, type SchedulesWanted } from '../../site/artists/read-schedules.ts'
import { isInQueue } from '../../site/artists/standing.ts'

export interface Buyer {
  id?: string
  /** Their unpaid order for this song, whose hold must not stand in their own way. */
  order?: Order
}

/** What is promised already, as it bears on one buyer at one moment. */
export interface Diary {
  schedules: Schedule[]
  own: Order | undefined
  /** The shop's. */
  timeZone: string
  now: number
}

export async function readDiary(
  req: PayloadRequest,
  wanted: SchedulesWanted,
  buyer: Buyer,
): Promise<Diary> {
  // A buyer who is an artist too is never matched with their own order.
  const themself = await profileOf(req, buyer.id ?? null)
  const schedules = await readSchedules(req, { ...wanted, without: buyer.order?.id })
  return {
    schedules: schedules.filter(({ id }) => id !== themself),
    own: buyer.order,
    timeZone: (await shopTimeZone(req)) ?? 'UTC',
    now: Date.now(),
  }
}

/** How many orders and held checkouts wait for a place with an artist of this genre. */
export function countWaiting(req: PayloadRequest, genre: string, own?: Order): Promise<number> {
  const paid = and(isInQueue, isNull(orders.artist), not(orders.madeByShop))
  const held = and(
    eq(orders.status, 'pending'),
    gt(orders.heldUntil, new Date().toISOString()),
    isNull(orders.heldArtist),
  )
  return database(req).$count(
    orders,
    and(
      or(paid, held),
      genre === OTHER ? undefined : inArray(orders.genre, [genre, OTHER]),
      own && ne(orders.id, own.id),
    ),
  )
}
