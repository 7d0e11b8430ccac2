import type { PayloadRequest } from 'payload'
import { earliestDate } from '../../../domain/artists/earliest-date.ts'
import { songsAtRisk } from '../../../domain/artists/schedule.ts'
import { workingTime } from '../../../domain/artists/working-time.ts'
import type { Room } from '../../../domain/making/plan-addition.ts'
import { artistDueAt } from '../../../domain/orders/lyrics-clock.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Range } from '../../../domain/values/range.ts'
import type { Order } from '../../../payload-types.ts'
import { artistOfSong } from '../../giving/credits/artist-of-song.ts'
import { diaryOf } from '../../making/dates/bring-forward.ts'
import type { Diary } from '../../making/dates/diary.ts'
import { wishFor } from '../../making/dates/song-sought.ts'
import { readShipment } from '../../making/parcels/parcel-store.ts'
import { readSongs, songsOf } from '../../making/songs/song-store.ts'
import { timeZoneOf } from '../../orders/record/order-time-zone.ts'
import { artistName } from '../../site/artists/artist-store.ts'
import { readSchedules } from '../../site/artists/read-schedules.ts'

/** An artist is given more work on a song only with this much of their time left. */
const LEAST_NOTICE_MS = 24 * 3_600_000

/** A payment page that changes the song expires soon, as the room for it was judged when it opened. */
export const SONG_PAGE_LIFE_MS = 90 * 60_000

/** Whether the song has been made, if only as far as the shop's check. */
export async function isRecorded(req: PayloadRequest, order: Order): Promise<boolean> {
  if (order.deliveredAt) return true
  return (await songsOf(req, order)).some(
    ({ kind, state }) => kind === 'song' && state === 'waiting',
  )
}

export function canMakeIn(order: Order, diary: Diary, deliveryHours: Range): boolean {
  const wish = { ...wishFor(order, diary.timeZone), deliveryHours, rush: true, notBefore: null }
  return 'dueAt' in earliestDate(diary.schedules, wish, diary.now)
}

async function songObjection(
  req: PayloadRequest,
  order: Order,
  now: number,
): Promise<string | null> {
  if (await isRecorded(req, order))
    return `The song has already been ${order.deliveredAt ? 'delivered' : 'recorded'}, so it is too late to add that.`
  const artist = idOf(order.artist)
  const [schedule] = artist ? await readSchedules(req, { artistIds: [artist] }) : []
  const until = Date.parse(artistDueAt(order, now) ?? '')
  if (until <= now || workingTime(schedule?.away ?? [], { from: now, until }) < LEAST_NOTICE_MS)
    return 'The song is due too soon for more to be added to it.'
  return schedule && songsAtRisk(schedule, now).some(({ orderId }) => orderId === order.id)
    ? 'The artist has no room for more work on this song before its date.'
    : null
}

async function makerOfSong(req: PayloadRequest, order: Order): Promise<Room['maker']> {
  const songId = idOf(order.song)
  const [song] = songId ? await readSongs(req, [songId]) : []
  const id = song && (await artistOfSong(req, order, song))
  return id ? { id, name: await artistName(req, id) } : null
}

/** For an order that is paid and not cancelled. Nothing is held: the payment asks again. */
export async function readRoom(req: PayloadRequest, order: Order): Promise<Room> {
  const now = new Date()
  const objection = await songObjection(req, order, +now)
  const diary = objection ? null : await diaryOf(req, order)
  return {
    now,
    timeZone: await timeZoneOf(req, order),
    songObjection: objection,
    canMakeIn: (hours) => diary !== null && canMakeIn(order, diary, hours),
    hasWaitingParcel: order.terms.needsShipping && !(await readShipment(req, order.id)),
    maker: await makerOfSong(req, order),
  }
}
