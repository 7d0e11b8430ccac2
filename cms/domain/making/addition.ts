import type { OrderLine, OrderTerms } from '../catalogue/quote.ts'
import type { Range } from '../values/range.ts'

/** A package as an order holds it. Its delivery time is apart, since rush can stand in for that. */
export interface HeldPackage {
  line: OrderLine
  terms: Pick<OrderTerms, 'songMinutes' | 'revisions' | 'includesCd' | 'prioritySupport'>
}

/** What an order's date was worked out from. */
export interface Timing {
  deliveryHours: Range
  timedFrom: string | null
  promisedAt: string | null
  noHurry: boolean
}

/** What a further payment buys. Its checkout keeps this, so a later edit of the catalogue changes nothing. */
export interface Addition {
  upgrade: { from: HeldPackage; to: HeldPackage } | null
  addOns: OrderLine[]
  /** A quicker delivery time, counted from when the checkout was opened. Null leaves the date alone. */
  deliveryHours: Range | null
  /** For a tip: the id of the artist whose name the customer was shown. */
  tipTo: string | null
  /** Set at payment, if that brought the date forward. */
  earlierTiming?: Timing
  /** All of its money has gone back, and the order has lost what it bought. */
  undone?: boolean
}
