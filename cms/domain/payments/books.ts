import { sumOf } from '../values/money.ts'
import type { DisputeOutcome, RefundStatus } from './payment-responses.ts'
import { taxGoingBack } from './payment.ts'

/** Where the money of one payment is, in cents. */
export interface Books {
  /** Accepted by Stripe, which includes `pending`, or paid back another way. */
  refunded: number
  pending: number
  /** Decided here, and not yet accepted by Stripe. */
  unsent: number
  /** Returned by the cardholder's bank in a dispute. */
  lost: number
  /** The tax in `refunded`. */
  taxRefunded: number
  /** The tax in `refunded` and `lost`. */
  taxReturned: number
  /** What the shop has of the payment, without tax. */
  kept: number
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
  payment: { amount: number; tax: number; debt?: number | null }
  refunds: { amount: number; tax: number; status: RefundStatus; origin: string }[]
  disputes: {
    amount: number
    outcome: DisputeOutcome
    stage?: string | null
    refundable?: boolean | null
  }[]
}

/** Whether Stripe counts this refund against the payment. */
export function isRefunded({ status }: { status: RefundStatus }): boolean {
  return status === 'pending' || status === 'succeeded'
}

/** Whether the bank holds the money meanwhile. An inquiry, which Stripe calls a warning, takes none. */
export function isHeld({ outcome, stage }: Records['disputes'][number]): boolean {
  return outcome === 'open' && !stage?.startsWith('warning')
}

export function booksFrom({ payment, refunds, disputes }: Records): Books {
  const refundsThatAre = (wanted: RefundStatus): number =>
    sumOf(refunds.filter(({ status }) => status === wanted))
  const pending = refundsThatAre('pending')
  const refunded = pending + refundsThatAre('succeeded')
  const unsent = refundsThatAre('requested')

  const open = disputes.filter(({ outcome }) => outcome === 'open')
  const held = sumOf(disputes.filter(isHeld))
  const takenBack = sumOf(disputes.filter(({ outcome }) => outcome === 'lost'))
  const lost = Math.max(Math.min(takenBack, payment.amount - refunded), 0)
  const left = Math.max(payment.amount - refunded - unsent - lost - held, 0)
  const taxRefunded = refunds.filter(isRefunded).reduce((sum, { tax }) => sum + tax, 0)
  const taxLost = taxGoingBack(payment, { amount: refunded, tax: taxRefunded }, lost)
  const taxReturned = taxRefunded + taxLost
  return {
    refunded,
    pending,
    unsent,
    lost,
    taxRefunded,
    taxReturned,
    kept: payment.amount - refunded - lost - (payment.tax - taxReturned),
    left,
    outstanding: Math.min(payment.debt ?? 0, left),
    frozen: open.some(({ refundable }) => !refundable),
    isRestKnown: lost + held === 0 && refunds.every(({ origin }) => origin !== 'other'),
  }
}

export function hasAllGoneBack(books: Books & { payment: { amount: number } }): boolean {
  return books.payment.amount > 0 && books.refunded + books.lost >= books.payment.amount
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
