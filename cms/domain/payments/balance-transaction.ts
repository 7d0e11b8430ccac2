/** One movement of the shop's balance at Stripe, in the currency that the account settles in. */
export interface BalanceTransaction {
  id: string
  type: string
  /** The charge, refund or dispute. */
  sourceId: string | null
  paymentIntentId: string | null
  /** Below zero when money leaves. The fee comes off it. */
  amount: number
  fee: number
  currency: string
  happenedAt: string
}

/** What Stripe bills apart from any payment, such as for Stripe Tax or Radar. */
export function isAccountFee({ type }: BalanceTransaction): boolean {
  return ['stripe_fee', 'stripe_fx_fee', 'tax_fee'].includes(type)
}

/** The shop's own money on its way to or from its bank, or held back, is neither income nor cost. */
export function isOwnMoneyMoving({ type }: BalanceTransaction): boolean {
  return /^(payout|topup|reserve|payment_network_reserve)/.test(type)
}
