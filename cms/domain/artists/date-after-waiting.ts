import { endOfDay } from '../values/end-of-day.ts'
import { plainDay } from '../values/moment.ts'
import type { Wish } from './earliest-date.ts'
import { type Schedule, WEEK_MS } from './schedule.ts'
import { afterWorking } from './working-time.ts'

const HOUR_MS = 3_600_000

/**
 * The date for an order that must wait for a place, because all of these artists are at their queue
 * limit and `ahead` other orders wait already. A place comes free when its song is due, and each
 * order then has it for the package's range, or as long as a full queue takes at the artist's rate.
 */
export function dateAfterWaiting(full: Schedule[], ahead: number, wish: Wish, now: number): number {
  const range = wish.deliveryHours.max * HOUR_MS
  const places = full.flatMap(({ queueLimit, songsPerWeek, work, away }) => {
    const length = queueLimit ?? 1
    const turn = Math.max(range, songsPerWeek ? (length * WEEK_MS) / songsPerWeek : 0)
    const latestFirst = work.map(({ dueAt }) => Math.max(dueAt, now)).sort((a, b) => b - a)
    const after = (start: number): number => afterWorking(away, start, turn)
    // A place with no song listed is taken by a revision.
    return Array.from({ length }, (_, at) => ({
      after,
      doneAt: after(latestFirst[at] ?? now + range),
    }))
  })
  const next = (): (typeof places)[number] =>
    places.reduce((best, place) => (place.doneAt < best.doneAt ? place : best))

  for (let served = 0; served < ahead; served++) {
    const place = next()
    place.doneAt = place.after(place.doneAt)
  }
  const day = plainDay(new Date(next().doneAt + (wish.waitHours ?? 0) * HOUR_MS), wish.timeZone)
  return Math.max(endOfDay(day, wish.timeZone).getTime(), wish.notBefore ?? 0)
}
