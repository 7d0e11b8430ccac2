/** What a code takes off, and of which orders. The builder gets this, to price any choice at once. */
export interface DiscountOffer {
  code: string
  percentOff: number | null
  amountOff: number | null
  /** The keys of the packages that it is for. Empty for all. */
  packages: string[]
}

/** A code of the shop's own, as an unpaid order keeps it. */
export interface AppliedDiscount {
  id: string
  code: string
  /** In cents, off the order's lines. */
  amount: number
}
