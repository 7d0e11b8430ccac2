import { currencyFacts } from '../values/currencies.ts'
import { formatPrice } from '../values/money.ts'
import type { Quote } from './quote.ts'

/** What a code takes off, and of which orders. With it the builder prices any choice at once. */
export interface DiscountOffer {
  code: string
  percentOff: number | null
  amountOff: number | null
  /** Empty if it is for all. */
  packages: { key: string; name: string }[]
  firstOrderOnly: boolean
}

/** The response of `POST /api/check-discount`. */
export type CodeAnswer = { offer: DiscountOffer } | { refusal: string }

/** A code of the shop's own, as its order keeps it. */
export interface AppliedDiscount {
  id: string
  code: string
  /** In cents, off the sum of the order's lines. */
  amount: number
}

/** `20%` or `£5`. */
export function sizeOf(offer: Partial<Pick<DiscountOffer, 'percentOff' | 'amountOff'>>): string {
  return offer.percentOff ? `${offer.percentOff}%` : formatPrice(offer.amountOff ?? 0)
}

/** `Premium or Deluxe`. */
export function packagesOf({ packages }: DiscountOffer): string {
  const names = packages.map(({ name }) => name)
  return [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' or ')
}

/**
 * What the offer takes off these lines, or why it does not. The builder and the server both use it.
 * A rest that is too small for Stripe to charge is taken off too.
 */
export function discountOn(
  offer: DiscountOffer,
  { lines, total }: Pick<Quote, 'lines' | 'total'>,
  currency: string,
): { amount: number } | { refusal: string } {
  const chosen = lines.find(({ kind }) => kind === 'package')?.key
  if (offer.packages.length > 0 && !offer.packages.some(({ key }) => key === chosen))
    return { refusal: `The code ${offer.code} works only with ${packagesOf(offer)}.` }
  const off = offer.amountOff ?? Math.round((total * (offer.percentOff ?? 0)) / 100)
  return { amount: total - off < currencyFacts(currency).minimum ? total : off }
}

/** What staff see of a code. `held` uses belong to payment pages that are open. */
export interface DiscountUses {
  paid: number
  held: number
  season: 'off' | 'early' | 'running' | 'over'
}
