import { parcelDate, parcelPromise } from '../orders/arrival.ts'
import { formatNeededBy } from '../orders/needed-by.ts'
import { OPEN_STATUSES, type OrderStatus } from '../orders/order-moves.ts'
import type { Promised } from '../orders/promised-date.ts'
import { formatDay, plainDay } from '../values/moment.ts'
import type { Shipment } from './parcel.ts'

interface Awaited extends Promised {
  status: OrderStatus
  neededBy?: string | null
  dueAt?: string | null
  deliveredAt?: string | null
  parcelAddedAt?: string | null
}

/** Says so, for customer and staff alike, if what is still to come may miss the needed-by date. */
export function dateWarning(
  order: Awaited,
  shipment: Shipment | null,
  timeZone: string,
  now = new Date(),
): string | null {
  const { status, neededBy, dueAt, terms } = order
  if (!neededBy || !dueAt || status === 'cancelled' || plainDay(now, timeZone) > neededBy)
    return null
  const misses = (moment: Date | string): boolean => plainDay(moment, timeZone) > neededBy
  const opening = (what: string): string =>
    `We cannot promise the ${what} by ${formatNeededBy(neededBy)}.`

  if (OPEN_STATUSES.includes(status) && misses(dueAt)) {
    const work = order.deliveredAt ? 'revised song' : 'song'
    return `${opening(work)} It is due on ${formatDay(dueAt, timeZone)}.`
  }
  if (!terms.needsShipping) return null
  const expected = shipment
    ? parcelDate(terms, shipment.shippedAt)
    : new Date(Math.max(+parcelPromise(order), +parcelDate(terms, now)))
  return misses(expected)
    ? `${opening('parcel')} It should arrive by ${formatDay(expected, timeZone)}.`
    : null
}
