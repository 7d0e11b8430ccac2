import type { OrderTerms } from '../catalogue/quote.ts'
import { formatDay, plainDay } from '../values/moment.ts'
import { timeZoneLabel } from '../values/time-zone.ts'
import { type Promised, promisedDate } from './promised-date.ts'

const DAY_MS = 24 * 3_600_000
/** The least time that the shop has to post a parcel that was added to an order. */
const PACKING_DAYS = 2

/** From best to worst. */
export const ARRIVALS = ['in-time', 'on-the-day', 'too-late'] as const
export type Arrival = (typeof ARRIVALS)[number]

/** When a parcel that is posted at `posted` should be there. */
export function parcelDate({ shippingDays }: OrderTerms, posted: Date | string): Date {
  return new Date(new Date(posted).getTime() + shippingDays * DAY_MS)
}

/** The day promised for the parcel of an order. A revision does not move it. */
export function parcelPromise(order: Promised & { parcelAddedAt?: string | null }): Date {
  const packed = order.parcelAddedAt ? Date.parse(order.parcelAddedAt) + PACKING_DAYS * DAY_MS : 0
  return parcelDate(order.terms, new Date(Math.max(+promisedDate(order), packed)))
}

/** For a song that is promised for `dueAt`. Without a parcel, that is in time. */
export function arrivals(
  terms: OrderTerms,
  neededBy: string,
  dueAt: Date,
  timeZone?: string | null,
): { song: Arrival; parcel: Arrival } {
  function judge(moment: Date): Arrival {
    const day = plainDay(moment, timeZone)
    if (day === neededBy) return 'on-the-day'
    return day < neededBy ? 'in-time' : 'too-late'
  }
  return {
    song: judge(dueAt),
    parcel: terms.needsShipping ? judge(parcelDate(terms, dueAt)) : 'in-time',
  }
}

/** `Tuesday, December 29, Los Angeles time`: the due day as the customer was told it. */
export function customersDay(order: {
  dueAt?: string | null
  timeZone?: string | null
}): string | null {
  const { dueAt, timeZone } = order
  return dueAt && timeZone ? `${formatDay(dueAt, timeZone)}, ${timeZoneLabel(timeZone)}` : null
}
