import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { users } from '../../../db-schema.ts'
import { rankArtists } from '../../../domain/artists/rank-artists.ts'
import type { Schedule } from '../../../domain/artists/schedule.ts'
import { mayAskAgain } from '../../../domain/making/offer.ts'
import { artistDueAt } from '../../../domain/orders/lyrics-clock.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { lockNameIf } from '../../../http/transaction.ts'
import type { Offer, Order } from '../../../payload-types.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { readSchedules } from '../../site/artists/read-schedules.ts'
import { offersOf } from './offer-store.ts'

export interface Match {
  artist: string
  /** Otherwise nobody can keep the order's date, and this artist is the soonest. */
  inTime: boolean
}

/** Who may be asked, best first. One who has let this order lapse comes after those who have not. */
export function matchesFor(order: Order, offers: Offer[], schedules: Schedule[]): Match[] {
  const now = Date.now()
  const past = offers.map((offer) => ({ ...offer, artist: idOf(offer.artist) }))
  const candidates = schedules
    .filter(({ id }) => mayAskAgain(past, id, order.terms, now))
    // A revision is no new song, so only the queue limit and time away count.
    .map((each) => (order.deliveredAt ? { ...each, songsPerWeek: null, work: [] } : each))
  const { genre, language, terms } = order
  const dueAt = Date.parse(artistDueAt(order, now) ?? '')
  const wanted = { genre, language, deliveryHours: terms.deliveryHours, dueAt }
  const { inTime, late } = rankArtists(candidates, wanted, now)
  const wasAsked = ({ id }: Schedule): number => Number(past.some(({ artist }) => artist === id))
  return [
    ...inTime
      .toSorted((one, other) => wasAsked(one) - wasAsked(other))
      .map(({ id }) => ({ artist: id, inTime: true })),
    ...late.map(({ id }) => ({ artist: id, inTime: false })),
  ]
}

/** The best artist to ask next, whose room for the order is then held until the transaction ends. */
export async function findMatch(
  req: PayloadRequest,
  order: LockedOrder,
): Promise<Match | undefined> {
  const offers = await offersOf(req, order)
  const customer = idOf(order.user)
  const [own] = customer
    ? await database(req).select({ id: users.artist }).from(users).where(eq(users.id, customer))
    : []
  const schedules = (await readSchedules(req, { genre: order.genre, without: order.id })).filter(
    ({ id }) => id !== own?.id,
  )
  const unlimited = new Set(
    schedules.flatMap((each) => ((each.queueLimit ?? each.songsPerWeek) ? [] : each.id)),
  )

  for (const match of matchesFor(order, offers, schedules)) {
    if (unlimited.has(match.artist)) return match
    // Or two orders could both take the artist's last free place.
    const stillFits = async (): Promise<boolean> => {
      const fresh = await readSchedules(req, { artistIds: [match.artist], without: order.id })
      return matchesFor(order, offers, fresh).some(({ inTime }) => inTime || !match.inTime)
    }
    if (await lockNameIf(req, `queue of ${match.artist}`, stillFits)) return match
  }
  return undefined
}
