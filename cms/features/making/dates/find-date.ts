import type { PayloadRequest } from 'payload'
import { dateAfterWaiting } from '../../../domain/artists/date-after-waiting.ts'
import { earliestDate, type Wish } from '../../../domain/artists/earliest-date.ts'
import { suits } from '../../../domain/artists/rank-artists.ts'
import type { Schedule } from '../../../domain/artists/schedule.ts'
import { whyLater } from '../../../domain/orders/no-hurry.ts'
import { promisedDate, usualDate } from '../../../domain/orders/promised-date.ts'
import { Refusal } from '../../../http/refusal.ts'
import { readSchedules } from '../../site/artists/read-schedules.ts'
import { countWaiting, type Diary } from './diary.ts'
import { canKeep, isHeld } from './places.ts'
import { asksTheSame, type SongSought, wishFor } from './song-sought.ts'

export interface FoundDate {
  dueAt: number
  /** The artists are too busy for the package's range. */
  later: boolean
  /**
   * What the date rests on. `held`: the place that the buyer has already. `free`: a place with
   * `artist`. `waiting`: the next place that comes free. `staff`: nobody can be matched, so the
   * admins will find someone.
   */
  place: 'held' | 'free' | 'waiting' | 'staff'
  artist?: Schedule
  /** For a free place: everyone who could keep the date, starting with `artist`. */
  ranked?: Schedule[]
}

function artistUnavailable(): Refusal {
  return new Refusal(
    400,
    'This artist is not available. Please choose another, or let us match you.',
    { code: 'artist_unavailable', field: 'orderDetails.artistId' },
  )
}

function noRush({ artistId }: Wish): Refusal {
  const who = artistId ? 'This artist cannot' : 'No artist who plays this style can'
  return new Refusal(
    409,
    `${who} make a rush order just now. Please order without rush delivery.`,
    {
      code: 'rush_unavailable',
    },
  )
}

/** A retry, or an edit that leaves the date alone, keeps its place whoever has come since. */
function heldDate({ own, schedules, timeZone, now }: Diary, song: SongSought): FoundDate | null {
  if (!own || !isHeld(own, now) || !asksTheSame(own, song)) return null
  const artist = schedules.find(({ id }) => id === own.heldArtist)
  if (own.heldArtist && !(artist && canKeep(artist, own, now))) return null
  const later = whyLater(own, own.timeZone ?? timeZone) === 'booked'
  return { dueAt: +promisedDate(own, new Date(now)), later, place: 'held', artist }
}

async function waitingDate(req: PayloadRequest, diary: Diary, wish: Wish): Promise<FoundDate> {
  const artistIds = diary.schedules.filter((each) => suits(each, wish)).map(({ id }) => id)
  const full = await readSchedules(req, { artistIds, without: diary.own?.id, allWork: true })
  const ahead = await countWaiting(req, wish.genre, diary.own)
  return { dueAt: dateAfterWaiting(full, ahead, wish, diary.now), later: true, place: 'waiting' }
}

/** Staff answer for artists who have no login, so rush is sold if one of those can make it. */
function canStaffRush({ schedules, now }: Diary, wish: Wish): boolean {
  const answered = schedules.map((schedule) => ({ ...schedule, hasLogin: true }))
  return 'dueAt' in earliestDate(answered, wish, now)
}

/** The date that the shop can promise, for the builder and for checkout alike, or why it cannot. */
export async function findDate(
  req: PayloadRequest,
  diary: Diary,
  song: SongSought,
): Promise<FoundDate | Refusal> {
  const held = heldDate(diary, song)
  if (held) return held

  const wish = wishFor(song, diary.timeZone)
  const date = earliestDate(diary.schedules, wish, diary.now)
  if ('dueAt' in date) {
    const { dueAt, later, artists: ranked } = date
    return { dueAt, later, place: 'free', artist: ranked[0], ranked }
  }
  if (date.refusal === 'rush') return noRush(wish)
  if (wish.artistId) return artistUnavailable()
  if (date.refusal === 'full') return wish.rush ? noRush(wish) : waitingDate(req, diary, wish)

  if (wish.rush && !canStaffRush(diary, wish)) return noRush(wish)
  const dueAt = Math.max(+usualDate(song, new Date(diary.now)), wish.notBefore ?? 0)
  return { dueAt, later: false, place: 'staff' }
}
