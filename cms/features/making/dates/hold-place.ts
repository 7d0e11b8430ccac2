import { and, eq, gt, ne } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import type { Schedule } from '../../../domain/artists/schedule.ts'
import { HOLD_MINUTES } from '../../../domain/orders/delivery-date.ts'
import { usualDate } from '../../../domain/orders/promised-date.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { formatDay, plainDay } from '../../../domain/values/moment.ts'
import { Refusal } from '../../../http/refusal.ts'
import { lockName, lockNameIf } from '../../../http/transaction.ts'
import type { Order } from '../../../payload-types.ts'
import { readSchedules } from '../../site/artists/read-schedules.ts'
import { type Buyer, type Diary, readDiary } from './diary.ts'
import { findDate, type FoundDate } from './find-date.ts'
import { rememberLine, takeNextInLine } from './next-in-line.ts'
import { hasLimits, HOLD_MS } from './places.ts'
import type { SongSought } from './song-sought.ts'

/** An account may hold this many places, and more only while it leaves as many to others. */
const HOLDS_FOR_ANYONE = 5

export type Hold = Pick<Order, 'promisedAt' | 'heldArtist' | 'heldUntil'>

/** Finds the date and keeps others from its place until the transaction ends. */
async function lockDate(req: PayloadRequest, diary: Diary, song: SongSought): Promise<FoundDate> {
  const date = await findDate(req, diary, song)
  if (date instanceof Refusal) throw date
  if (date.place === 'waiting') {
    await lockName(req, 'orders that wait for a place')
    // Another checkout may have joined the line meanwhile.
    const again = await findDate(req, diary, song)
    if (again instanceof Refusal) throw again
    return again
  }
  if (date.place !== 'free' || !date.artist || !hasLimits(date.artist)) return date

  const { id } = date.artist
  let fresh: Schedule[] = []
  const isStillFree = await lockNameIf(req, `queue of ${id}`, async () => {
    fresh = await readSchedules(req, { artistIds: [id], without: diary.own?.id })
    const kept = await findDate(req, { ...diary, schedules: fresh }, song)
    return !(kept instanceof Refusal) && kept.place === 'free' && kept.dueAt <= date.dueAt
  })
  if (isStillFree) return { ...date, artist: fresh[0] }
  const schedules = [...diary.schedules.filter((other) => other.id !== id), ...fresh]
  return lockDate(req, { ...diary, schedules }, song)
}

interface Place {
  diary: Diary
  date: FoundDate
}

/** No date is sooner than the usual one, so an artist who can keep it needs no comparing. */
async function usualPlaceWith(
  req: PayloadRequest,
  buyer: Buyer,
  song: SongSought,
  artist: string,
): Promise<Place | undefined> {
  let place: Place | undefined
  await lockNameIf(req, `queue of ${artist}`, async () => {
    const diary = await readDiary(req, { artistIds: [artist] }, buyer)
    const date = await findDate(req, diary, song)
    if (!(date instanceof Refusal) && date.place === 'free' && !date.later) place = { diary, date }
    return place !== undefined
  })
  return place
}

async function lockPlace(req: PayloadRequest, buyer: Buyer, song: SongSought): Promise<Place> {
  const chosen = idOf(song.artist)
  // A place that the buyer holds may be with anyone.
  const next = chosen || buyer.order ? undefined : takeNextInLine(song)
  const place = next && (await usualPlaceWith(req, buyer, song, next))
  if (place) return place

  const wanted = chosen ? { artistIds: [chosen] } : { genre: song.genre }
  const diary = await readDiary(req, wanted, buyer)
  const date = await lockDate(req, diary, song)
  if (!chosen) rememberLine(song, date.ranked ?? [])
  return { diary, date }
}

function placesLeft({ queueLimit, queued, songsPerWeek, work }: Schedule): number {
  return Math.min((queueLimit ?? Infinity) - queued, (songsPerWeek ?? Infinity) - work.length)
}

async function refuseHoarding(
  req: PayloadRequest,
  buyer: Buyer & { id: string },
  { place, artist }: FoundDate,
): Promise<void> {
  const left = artist ? placesLeft(artist) : 0
  if (place === 'held' || place === 'staff' || left === Infinity) return
  const holds = await database(req).$count(
    orders,
    and(
      eq(orders.user, buyer.id),
      gt(orders.heldUntil, new Date().toISOString()),
      buyer.order && ne(orders.id, buyer.order.id),
    ),
  )
  if (holds < Math.max(HOLDS_FOR_ANYONE, left)) return
  throw new Refusal(
    409,
    `You have ${holds} unpaid orders that each hold a place with an artist. Please pay for one or discard it on your dashboard, or wait up to ${HOLD_MINUTES} minutes.`,
    { code: 'too_many_holds' },
  )
}

/** A date is told as a day, so the minutes that pass on the review step change nothing. */
function refuseLaterDay(dueAt: Date, shown: string, timeZone: string): void {
  if (plainDay(dueAt, timeZone) <= plainDay(shown, timeZone)) return
  throw new Refusal(
    409,
    `The earliest date that we can promise is now ${formatDay(dueAt, timeZone)}. Please check your order before you pay.`,
    { code: 'date_changed', dueAt: dueAt.toISOString() },
  )
}

/**
 * The date and the place for a checkout, to be saved in the same transaction, which must hold
 * `lockOrdering`. `shown` is the date that the buyer last saw.
 */
export async function holdPlace(
  req: PayloadRequest,
  buyer: Buyer & { id: string },
  song: SongSought,
  shown: string | undefined,
): Promise<Hold> {
  const { diary, date } = await lockPlace(req, buyer, song)
  const dueAt = new Date(date.dueAt)
  if (shown) refuseLaterDay(dueAt, shown, song.timeZone ?? diary.timeZone)
  await refuseHoarding(req, buyer, date)
  return {
    promisedAt: dueAt > usualDate(song, new Date(diary.now)) ? dueAt.toISOString() : null,
    heldArtist: date.artist?.id ?? null,
    heldUntil: date.place === 'staff' ? null : new Date(Date.now() + HOLD_MS).toISOString(),
  }
}
