import { rankArtists } from '../../../domain/artists/rank-artists.ts'
import type { Schedule } from '../../../domain/artists/schedule.ts'
import { OTHER } from '../../../domain/catalogue/song-options.ts'
import { HOLD_MINUTES } from '../../../domain/orders/delivery-date.ts'
import { lyricsWaitHours } from '../../../domain/orders/lyrics-first.ts'
import { promisedDate } from '../../../domain/orders/promised-date.ts'
import type { Order } from '../../../payload-types.ts'

export const HOLD_MS = HOLD_MINUTES * 60_000

/** A hold with less left than this could end before the transaction that relies on it does. */
const SURE_FOR_MS = 60_000

export function isHeld({ heldUntil }: Order, now: number): boolean {
  return Date.parse(heldUntil ?? '') > now + SURE_FOR_MS
}

/** An artist without limits has no last place to give away twice, so needs no lock. */
export function hasLimits({ queueLimit, songsPerWeek }: Schedule): boolean {
  return queueLimit !== null || songsPerWeek !== null
}

/** Whether the artist can make this order by its date. Read their schedule without the order. */
export function canKeep(schedule: Schedule, order: Order, now: number): boolean {
  // An artist whom the buyer chose need not play the genre, nor have a login.
  const isChosen = schedule.id === order.artist
  const { genre, language } = isChosen ? { genre: OTHER, language: null } : order
  // The minutes that the buyer spent paying must not cost them a place that fitted exactly.
  const dueAt = +promisedDate(order, new Date(now)) - lyricsWaitHours(order) * 3_600_000 + HOLD_MS
  const wanted = { genre, language, deliveryHours: order.terms.deliveryHours, dueAt }
  const asked = { ...schedule, hasLogin: schedule.hasLogin || isChosen }
  return rankArtists([asked], wanted, now).inTime.length > 0
}
