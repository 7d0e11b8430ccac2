import type { MoneyBack } from './books.ts'
import { type Payment, PAYMENT_KIND_LABELS, type PaymentKind } from './payment.ts'

/** One payment of an order, as its customer sees it. */
export interface CustomerPayment extends Payment {
  id: string
  /** The order's number for the first payment, and then `-2`, `-3` after it. None for one made in error. */
  receiptNumber: string | null
  paidAt: string
  currency: string
  card: string | null
  moneyBack: MoneyBack
  /** The tax in what was refunded. */
  taxRefunded: number
}

/** `place` counts from zero, among the payments that the order used. */
export function receiptNumber(orderNumber: string, place: number): string {
  return place === 0 ? orderNumber : `${orderNumber}-${place + 1}`
}

/** "Addition", "Tip", "Tip 2": a later payment never renames an earlier one. */
export function paymentTitle(payments: { kind: PaymentKind }[], place: number): string {
  const kind = payments[place]?.kind ?? 'order'
  const count = payments.slice(0, place + 1).filter((payment) => payment.kind === kind).length
  return PAYMENT_KIND_LABELS[kind] + (count > 1 ? ` ${count}` : '')
}
