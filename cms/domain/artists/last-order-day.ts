import type { LastOrderDay } from '../site/order-by.ts'
import { endOfDay } from '../values/end-of-day.ts'
import { plainDay } from '../values/moment.ts'
import { addDays, daysBetween } from '../values/plain-days.ts'
import { earliestDate } from './earliest-date.ts'
import { type Bookings, playedGenres, wishFor } from './outlook.ts'
import { planOf, type Schedule } from './schedule.ts'

/** The schedule at a later moment, if the artist keeps to their rate and nothing more is sold. */
function projected(schedule: Schedule, now: number, later: number): Schedule {
  const plan = planOf(schedule, now)
  const done = plan.filter(({ doneAt }) => doneAt <= later)
  return {
    ...schedule,
    work: plan.slice(done.length).map(({ song }) => ({ ...song, since: song.since ?? now })),
    queued: schedule.queued - done.filter(({ song }) => song.dueAt <= later).length,
    lastDeliveredAt: done.at(-1)?.doneAt ?? schedule.lastDeliveredAt,
  }
}

/**
 * The last day on which the builder's default package can be ordered and be due by `wanted`, in
 * most genres. Null once an order that is placed today would miss it.
 */
export function lastOrderDay(bookings: Bookings, wanted: string): LastOrderDay | null {
  const { schedules, catalogue, timeZone, now } = bookings
  const pack = catalogue.packages.find(({ featured }) => featured) ?? catalogue.packages[0]
  if (!pack) return null
  const today = plainDay(new Date(now), timeZone)
  const deadline = endOfDay(wanted, timeZone).getTime()
  const genres = playedGenres(bookings)

  const missedAt = (moment: number): string[] => {
    const then = schedules.map((schedule) => projected(schedule, now, moment))
    return genres.flatMap(({ key, name }) => {
      const date = earliestDate(then, wishFor(pack, key, timeZone), moment)
      return 'refusal' in date || date.dueAt > deadline ? name : []
    })
  }
  const missedNow = missedAt(now)
  const judge = (daysAhead: number): LastOrderDay | null => {
    const day = addDays(today, daysAhead)
    const except = [...new Set([...missedNow, ...missedAt(endOfDay(day, timeZone).getTime())])]
    return except.length === 0 || except.length * 2 < genres.length ? { day, except } : null
  }

  let found: LastOrderDay | null = null
  let [low, high] = [0, daysBetween(today, wanted) - pack.deliveryDays.max]
  while (low <= high) {
    const middle = Math.ceil((low + high) / 2)
    const answer = judge(middle)
    if (answer) [found, low] = [answer, middle + 1]
    else high = middle - 1
  }
  return found
}
