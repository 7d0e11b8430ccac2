import type { PayloadRequest } from 'payload'
import { formatDay } from '../../../domain/values/moment.ts'
import { lockNameIf } from '../../../http/transaction.ts'
import type { Order } from '../../../payload-types.ts'
import { alertAdmins } from '../../orders/notices/alert-admins.ts'
import { markNow } from '../../orders/record/order-marks.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { timeZoneOf } from '../../orders/record/order-time-zone.ts'
import { artistName } from '../../site/artists/artist-store.ts'
import { readSchedules } from '../../site/artists/read-schedules.ts'
import { findMatch } from '../offers/find-match.ts'
import { canKeep, hasLimits, isHeld } from './places.ts'

/** The name of the mark on an order that was paid after its place had gone. */
export const PLACE_GONE = 'place-gone'

/** Whether the artist has room for the order. If so, it stays theirs until the transaction ends. */
async function hasPlace(
  req: PayloadRequest,
  order: LockedOrder,
  artist: string,
  isReserved: boolean,
): Promise<boolean> {
  const paidAt = Date.parse(order.paidAt ?? '')
  const wanted = { artistIds: [artist], without: order.id }
  const [schedule] = await readSchedules(req, wanted)
  if (!schedule || !canKeep(schedule, order, paidAt)) return false
  if (isReserved || !hasLimits(schedule)) return true
  return lockNameIf(req, `queue of ${artist}`, async () =>
    (await readSchedules(req, wanted)).some((fresh) => canKeep(fresh, order, paidAt)),
  )
}

async function flagPlaceGone(
  req: PayloadRequest,
  order: LockedOrder,
  artist: string | undefined,
): Promise<void> {
  const day = formatDay(order.dueAt ?? '', await timeZoneOf(req, order))
  const outlook = artist
    ? `It goes to ${await artistName(req, artist)}, who has no room to make it by then. Ask them, or assign another artist.`
    : 'No artist has room for it. Assign one, or tell the customer.'
  await markNow(req, order.id, PLACE_GONE)
  await alertAdmins(req, order, {
    kind: 'place-gone-alert',
    heading: 'An order was paid after its place had gone',
    detail: `The order stands, and is promised for ${day}. ${outlook}`,
  })
}

/**
 * Whom to offer an order that has just been paid, for which `pending` held a place with an artist
 * or named one. It is served whether or not there is still room, and admins hear if there is not.
 */
export async function takePlace(
  req: PayloadRequest,
  order: LockedOrder,
  pending: Order,
  artist: string,
): Promise<string | undefined> {
  if (await hasPlace(req, order, artist, isHeld(pending, Date.now()))) return artist
  // The buyer's own choice stands until that artist or an admin says otherwise.
  const match = order.artist ? { artist, inTime: false } : await findMatch(req, order)
  if (!match?.inTime) await flagPlaceGone(req, order, match?.artist)
  return match?.artist
}
