import { OTHER } from '../catalogue/song-options.ts'
import type { Range } from '../values/range.ts'
import { displacesWork, hasQueueRoom, type Schedule, soonestFinish } from './schedule.ts'
import { singsIn } from './sings-in.ts'
import { afterWorking, isAway } from './working-time.ts'

/** For sharing out work, an artist with no stated rate counts as making this many a week. */
const USUAL_RATE = 7
const BEST_RATING = 5

export interface SongWanted {
  genre: string
  language?: string | null
  deliveryHours: Range
}

/** Whether the shop may offer them this song, leaving aside how busy they are. */
export function suits(schedule: Schedule, { genre, language }: SongWanted): boolean {
  return (
    schedule.orderable &&
    schedule.hasLogin &&
    (genre === OTHER || schedule.genres.includes(genre)) &&
    singsIn(schedule.languages, language)
  )
}

/**
 * Who is asked first: those who are not away, then the shortest queue for their rate, and among
 * the idle whoever has waited longest. Rating is a weight on both, so four stars get about two
 * orders for every three that five stars get. An artist without reviews counts as the average.
 */
export function inOfferOrder(schedules: Schedule[], now: number): Schedule[] {
  const ratings = schedules.flatMap(({ rating }) => rating ?? [])
  const average = ratings.reduce((sum, rating) => sum + rating, 0) / ratings.length || BEST_RATING
  return schedules
    .map((schedule) => {
      const weight = ((schedule.rating ?? average) / BEST_RATING) ** 2
      return {
        schedule,
        away: Number(isAway(schedule.away, now)),
        load: schedule.queued / (schedule.songsPerWeek ?? USUAL_RATE) / weight,
        wait: (now - (schedule.lastOfferedAt ?? 0)) * weight,
      }
    })
    .sort((one, other) => one.away - other.away || one.load - other.load || other.wait - one.wait)
    .map(({ schedule }) => schedule)
}

/**
 * Whom to ask for an order that is already promised, best first: those who can finish by `dueAt`,
 * then the others by how soon they can. Nobody is given it at the cost of another promise.
 */
export function rankArtists(
  schedules: Schedule[],
  order: SongWanted & { dueAt: number },
  now: number,
): { inTime: Schedule[]; late: Schedule[] } {
  const leastTime = Math.max(0, Math.min(order.deliveryHours.min * 3_600_000, order.dueAt - now))
  const finishes = inOfferOrder(
    schedules.filter((schedule) => suits(schedule, order) && hasQueueRoom(schedule)),
    now,
  ).map((schedule) => ({
    schedule,
    at: Math.max(soonestFinish(schedule, now, 'use'), afterWorking(schedule.away, now, leastTime)),
  }))
  return {
    inTime: finishes.filter(({ at }) => at <= order.dueAt).map(({ schedule }) => schedule),
    late: finishes
      .filter(({ at, schedule }) => at > order.dueAt && !displacesWork(schedule, order.dueAt, now))
      .sort((one, other) => one.at - other.at)
      .map(({ schedule }) => schedule),
  }
}
