import type { OrderTerms } from '../catalogue/quote.ts'
import { endOfDay } from '../values/end-of-day.ts'
import { type Promised, promisedDate, usualDate } from './promised-date.ts'

const DAY_MS = 24 * 3_600_000
const DAYS_BEFORE = 7

type Parcel = Pick<OrderTerms, 'needsShipping' | 'shippingDays'>

export type WhyLater = 'no-hurry' | 'booked' | null

export interface Hurry {
  noHurry?: boolean | null
  neededBy?: string | null
}

/** The end of the day that leaves a week before the buyer's, after any parcel has travelled. */
export function noHurryDate(terms: Parcel, neededBy: string, timeZone: string): Date {
  const days = DAYS_BEFORE + (terms.needsShipping ? terms.shippingDays : 0)
  return endOfDay(new Date(Date.parse(neededBy) - days * DAY_MS).toJSON().slice(0, 10), timeZone)
}

/** The date that the buyer has asked for, if they chose "no hurry". */
export function askedDate(order: Hurry & { terms: Parcel }, timeZone: string): Date | null {
  return order.noHurry && order.neededBy ? noHurryDate(order.terms, order.neededBy, timeZone) : null
}

/** Why "no hurry" cannot be had with these choices, or null if it can. */
export function noHurryProblem({ noHurry, neededBy }: Hurry, rush: boolean): string | null {
  if (!noHurry) return null
  if (rush) return 'An order cannot have both rush delivery and "no hurry". Please choose one.'
  return neededBy ? null : '"No hurry" needs the date when you need the song.'
}

/** What put an order's date beyond the usual one, if anything did. */
export function whyLater(order: Promised & Hurry, timeZone: string): WhyLater {
  const promised = promisedDate(order)
  if (!order.promisedAt || new Date(order.promisedAt) <= usualDate(order)) return null
  return promised <= (askedDate(order, timeZone) ?? 0) ? 'no-hurry' : 'booked'
}
