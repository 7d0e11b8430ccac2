import { earliestDate } from '../../../cms/domain/artists/earliest-date.ts'
import { rankArtists, type SongWanted, suits } from '../../../cms/domain/artists/rank-artists.ts'
import { hasQueueRoom, type Schedule } from '../../../cms/domain/artists/schedule.ts'
import { mayAskAgain, type PastOffer } from '../../../cms/domain/making/offer.ts'
import { type Buyer, DAY, HOUR, RUSH_HOURS } from './world.ts'

export interface Sold extends SongWanted {
  dueAt: number
  rush: boolean
  hasSpare: boolean
}

export interface Choice {
  artist?: Schedule
  /** Nobody could keep its date, so the artist is asked only to make it as soon as they can. */
  isGivenUp?: boolean
}

/** How a shop promises dates and chooses artists. */
export interface Rule {
  sell(schedules: Schedule[], buyer: Buyer): (Choice & { order: Sold }) | undefined
  match(schedules: Schedule[], order: Sold, past: PastOffer[], now: number): Choice
  triesAgain: boolean
}

/** The shop's own functions. A buyer who cannot have rush, or their artist, orders without. */
export const byCapacity: Rule = {
  sell(schedules, { at, genre, ...buyer }) {
    for (const artistId of new Set([buyer.artistId, null])) {
      for (const rush of new Set([buyer.wantsRush, false])) {
        const deliveryHours = rush ? RUSH_HOURS : buyer.deliveryHours
        const notBefore = rush ? null : at + buyer.noHurryDays * DAY
        const wish = { genre, deliveryHours, rush, artistId, notBefore, timeZone: 'UTC' }
        const date = earliestDate(schedules, wish, at)
        if ('refusal' in date) continue
        const hasSpare = date.dueAt > at + deliveryHours.max * HOUR
        const order = { genre, deliveryHours, rush, dueAt: date.dueAt, hasSpare }
        return { order, artist: date.artists[0] }
      }
    }
  },
  match(schedules, order, past, now) {
    const free = schedules.filter(({ id }) => mayAskAgain(past, id, order, now))
    const { inTime, late } = rankArtists(free, order, now)
    return { artist: inTime[0] ?? late[0], isGivenUp: inTime.length === 0 }
  },
  triesAgain: true,
}

function bestRated(schedules: Schedule[], order: SongWanted) {
  const ratings = schedules.flatMap(({ rating }) => rating ?? [])
  const average = ratings.reduce((sum, rating) => sum + rating) / ratings.length
  return schedules
    .filter((schedule) => suits(schedule, order) && hasQueueRoom(schedule))
    .sort((a, b) => (b.rating ?? average) - (a.rating ?? average) || a.queued - b.queued)
}

/** The first release's rule: the package's range is always promised, and the best rated is asked. */
export const byRating: Rule = {
  sell(schedules, { at, genre, wantsRush: rush, artistId, ...buyer }) {
    const deliveryHours = rush ? RUSH_HOURS : buyer.deliveryHours
    const dueAt = at + deliveryHours.max * HOUR
    const order = { genre, deliveryHours, rush, dueAt, hasSpare: false }
    const ranked = bestRated(schedules, order)
    return { order, artist: ranked.find(({ id }) => id === artistId) ?? ranked[0] }
  },
  match: (schedules, order, past) => ({
    artist: bestRated(schedules, order).find(({ id }) => !past.some(({ artist }) => artist === id)),
  }),
  triesAgain: false,
}
