import * as z from 'zod/mini'
import type { OrderLine } from '../catalogue/quote.ts'
import type { TaxMode } from '../catalogue/tax.ts'
import { orderRequestSchema } from '../orders/order-request.ts'
import { formatPrice } from '../values/money.ts'

/** In cents. Stripe's fee on a tip is the shop's to bear, and would swallow most of a smaller one. */
export const TIP_RANGE = { min: 200, max: 50_000 }

export function tipRule(currency?: string): string {
  return `A tip can be from ${formatPrice(TIP_RANGE.min, currency)} to ${formatPrice(TIP_RANGE.max, currency)}.`
}

/** An order has room for one thing in each slot, so for one package and one rush, whatever their keys. */
export function slotOf({ kind, key }: { kind: string; key: string }): string {
  return ['package', 'rush', 'instrumental'].includes(kind) ? kind : `${kind} ${key}`
}

const { shape } = orderRequestSchema

/** The body of `POST /api/orders/:id/additions`. */
export const additionRequestSchema = z.object({
  package: z.nullish(shape.package),
  addOns: z.nullish(shape.addOns),
  tip: z.nullish(z.int('A tip must be a whole number of cents, such as 500')),
  /** What the page showed. If the total has changed or the day has slipped, nothing is opened. */
  expectedTotal: shape.expectedTotal,
  expectedDueAt: shape.expectedDueAt,
})

export type AdditionRequest = z.infer<typeof additionRequestSchema>

export interface AdditionOffer {
  kind: OrderLine['kind']
  key: string
  name: string
  /** For a package, the difference. */
  price: number
  /** What it changes about the order, apart from the date. */
  changes: string[]
  /** Null unless it brings the song forward. */
  dueAt: string | null
  /** When it should arrive, if it comes by post. */
  parcelAt: string | null
  /** With `dueAt`: when a parcel that is bought together with it should arrive. */
  soonerParcelAt: string | null
}

/** The response of `GET /api/orders/:id/additions`: what can be had at this moment. */
export interface AdditionOffers {
  offers: AdditionOffer[]
  /** Who would get a tip. Null until the song is delivered. */
  tipTo: string | null
  tax: TaxMode
  shipsTo: string[]
  /** The additions and tips that have been paid, also in error. */
  paid: { kind: string; paidAt: string }[]
}
