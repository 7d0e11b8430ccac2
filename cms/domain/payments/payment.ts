import type { OrderLine } from '../catalogue/quote.ts'
import { spread } from './spread.ts'

export const PAYMENT_KIND_LABELS = { order: 'Order', addition: 'Addition', tip: 'Tip' }
export type PaymentKind = keyof typeof PAYMENT_KIND_LABELS

/** One thing that a payment bought. It has its `discount` and `tax` once it is paid. */
export interface PaymentLine extends Omit<OrderLine, 'kind'> {
  kind: OrderLine['kind'] | 'tip'
  discount?: number
  tax?: number
}

/** A paid checkout, in cents. */
export interface Payment {
  kind: PaymentKind
  lines: PaymentLine[]
  /** What the card was charged. */
  amount: number
  discount: number
  discountCode?: string | null
  tax: number
  /** Whether the lines' prices hold the tax, rather than having it added. */
  taxIncluded: boolean
}

/** What Stripe says that a session came to. `lines` are in the order of the checkout's. */
export interface Charged {
  subtotal: number
  discount: number
  tax: number
  total: number
  lines: { discount: number; tax: number }[]
}

export function subtotalOf(lines: { price: number }[]): number {
  return lines.reduce((sum, { price }) => sum + price, 0)
}

/** Whether Stripe charged for these lines, less its discount, with any tax added or included. */
export function chargeMatches(lines: PaymentLine[], charged: Charged): boolean {
  const { subtotal, discount, tax, total } = charged
  const due = subtotal - discount
  return subtotal === subtotalOf(lines) && (total === due + tax || (total === due && tax <= due))
}

/** Stripe's own parts where they add up to its whole, and otherwise parts in proportion. */
function partsOf(whole: number, stated: number[], weights: number[]): number[] {
  const addsUp = stated.reduce((sum, part) => sum + part, 0) === whole
  return addsUp && stated.length === weights.length ? stated : spread(whole, weights)
}

/** The figures that a checkout gets when it is paid. The lines' parts add up to the wholes. */
export function paidFigures(
  lines: PaymentLine[],
  { subtotal, discount, tax, total, lines: stated }: Charged,
): Omit<Payment, 'kind' | 'discountCode'> {
  const discounts = partsOf(
    discount,
    stated.map((line) => line.discount),
    lines.map(({ price }) => price),
  )
  const taxes = partsOf(
    tax,
    stated.map((line) => line.tax),
    lines.map(({ price }, index) => price - (discounts[index] ?? 0)),
  )
  return {
    amount: total,
    discount,
    tax,
    taxIncluded: tax > 0 && total === subtotal - discount,
    lines: lines.map((line, index) => ({ ...line, discount: discounts[index], tax: taxes[index] })),
  }
}

export interface Cost {
  withTax: number
  withoutTax: number
}

/** What the payment's lines of some kinds cost, after their discount. */
export function costOf(
  { lines, taxIncluded }: Pick<Payment, 'lines' | 'taxIncluded'>,
  isWanted: (line: PaymentLine) => boolean,
): Cost {
  const cost = { withTax: 0, withoutTax: 0 }
  for (const { price, discount = 0, tax = 0 } of lines.filter(isWanted)) {
    const withTax = price - discount + (taxIncluded ? 0 : tax)
    cost.withTax += withTax
    cost.withoutTax += withTax - tax
  }
  return cost
}

/** The tax in `amount` of a payment's money. All of the money holds all of the tax. */
export function taxIn(payment: Pick<Payment, 'amount' | 'tax'>, amount: number): number {
  if (payment.tax === 0 || payment.amount === 0) return 0
  return Math.round((Math.min(amount, payment.amount) * payment.tax) / payment.amount)
}

/**
 * The tax in one more `amount` that goes back, after the `earlier` ones. Each part makes up for the
 * rounding of those before it, so that the parts of a whole payment add up to its tax.
 */
export function taxGoingBack(
  payment: Pick<Payment, 'amount' | 'tax'>,
  earlier: { amount: number; tax: number },
  amount: number,
): number {
  return amount === 0 ? 0 : Math.max(taxIn(payment, earlier.amount + amount) - earlier.tax, 0)
}
