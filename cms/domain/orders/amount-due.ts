import type { AppliedDiscount } from '../catalogue/discount.ts'

/** What an unpaid order comes to, before any tax that the payment page adds. */
export function amountDue(order: {
  totalPrice: number
  appliedDiscount?: Pick<AppliedDiscount, 'amount'> | null
}): number {
  return order.totalPrice - (order.appliedDiscount?.amount ?? 0)
}
