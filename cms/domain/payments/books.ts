import { sumOf } from '../values/money.ts'
import type { DisputeOutcome, RefundStatus } from './payment-responses.ts'

/** Where the money of one payment is, in cents. */
export interface Books {
  /** Accepted by Stripe, which includes `pending`, or paid back another way. */
  refunded: number
  pending: number
  /** Decided here, and not yet accepted by Stripe. */
  unsent: number
  /** Returned by the cardholder's bank in a dispute. */
  lost: number
  /** What can still be refunded. */
  left: number
  /** Owed to the customer with no refund under way, so an admin must act. */
  outstanding: number
  /** Stripe refunds nothing during some disputes. */
  frozen: boolean
  /** Whether Stripe's idea of "all that is left" is the same as `left`. */
  isRestKnown: boolean
}

interface Records {
  /** `debt` is what should go back of it. It counts only as far as the shop has the money. */
  payment: { amount: number; debt?: number | null }
  refunds: { amount: number; status: RefundStatus; origin: string }[]
  disputes: {
    amount: number
    outcome: DisputeOutcome
    stage?: string | null
    refundable?: boolean | null
  }[]
}

export function booksFrom({ payment, refunds, disputes }: Records): Books {
  const refundsThatAre = (wanted: RefundStatus): number =>
    sumOf(refunds.filter(({ status }) => status === wanted))
  const pending = refundsThatAre('pending')
  const refunded = pending + refundsThatAre('succeeded')
  const unsent = refundsThatAre('requested')

  const open = disputes.filter(({ outcome }) => outcome === 'open')
  // An inquiry, which Stripe calls a warning, takes no money.
  const held = sumOf(open.filter(({ stage }) => !stage?.startsWith('warning')))
  const takenBack = sumOf(disputes.filter(({ outcome }) => outcome === 'lost'))
  const lost = Math.max(Math.min(takenBack, payment.amount - refunded), 0)
  const left = Math.max(payment.amount - refunded - unsent - lost - held, 0)
  return {
    refunded,
    pending,
    unsent,
    lost,
    left,
    outstanding: Math.min(payment.debt ?? 0, left),
    frozen: open.some(({ refundable }) => !refundable),
    isRestKnown: lost + held === 0 && refunds.every(({ origin }) => origin !== 'other'),
  }
}

export interface Takings {
  amountPaid: number
  amountRefunded: number
  amountLost: number
}

/** What the shop kept of a sale, or of many. The chart, the export and the artist's fee all use it. */
export function netOf({ amountPaid, amountRefunded, amountLost }: Takings): number {
  return amountPaid - amountRefunded - amountLost
}

export function hasAllGoneBack(order: Takings): boolean {
  return order.amountPaid > 0 && netOf(order) <= 0
}

/** An order's money on its way back, as its customer sees it. */
export interface MoneyBack {
  /** Refunds that are complete. */
  refunded: number
  /** Returned by their bank in a dispute. */
  reversed: number
  /** Refunds that are unsent or pending. */
  underWay: number
  /** Owed with no refund under way, as after one has failed. */
  outstanding: number
}
