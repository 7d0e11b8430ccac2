import type { OrderStatus } from '../orders/order-moves.ts'
import type { PaymentKind } from './payment.ts'

/** The responses of the payment routes. */

export interface CheckoutResponse {
  /** Stripe's page, or the shop's success page if the order turns out to be paid already. */
  url: string
  orderId: string
  sessionId: string
}

export const PAYMENT_PROBLEMS = {
  unknown: 'Invalid payment session',
  unpaid: 'This payment has not been completed.',
  expired: 'This payment page expired before it was paid. Nothing was charged.',
  refunded:
    'This payment does not stand: its order was cancelled or already paid, so it is being returned to your card.',
  unverified: 'Payment verification failed. Please contact support with your payment confirmation.',
}
/** For a tip or an addition, where the usual words would be untrue. */
export const FURTHER_PAYMENT_PROBLEMS = {
  ...PAYMENT_PROBLEMS,
  refunded:
    'This payment does not stand: what it was for can no longer be added to your order, so it is being returned to your card.',
}
export type PaymentState = 'paid' | keyof typeof PAYMENT_PROBLEMS

/** Anyone who has the session's id gets this, so it holds nothing personal. */
export interface VerifyResponse {
  success: boolean
  state: PaymentState
  error?: string
  orderId: string | null
  order?: {
    number: string
    amountPaid: number
    currency: string
    dueAt: string | null
    draftId: string | null
    /** The plain date of `dueAt`, where the buyer is. */
    dueDay: string | null
  }
  /** Only if the session was for a tip or an addition. */
  kind?: PaymentKind
  /** Only for a tip or an addition that stands. */
  payment?: {
    kind: PaymentKind
    amount: number
    bought: string[]
    awaitsSong: boolean
    /** The plain date by which what it added to a parcel should arrive. */
    parcelDay: string | null
  }
}

export const REFUND_STATUS_LABELS = {
  requested: 'Waiting to be sent to Stripe',
  pending: 'Pending at Stripe',
  succeeded: 'Refunded',
  failed: 'Failed',
  unneeded: 'Already refunded at Stripe',
}
export type RefundStatus = keyof typeof REFUND_STATUS_LABELS

export const DISPUTE_LABELS = { open: 'Open', won: 'Closed without loss', lost: 'Lost' }
export type DisputeOutcome = keyof typeof DISPUTE_LABELS

/** The response to a refund or a cancellation. */
export interface MoneyResponse {
  status: OrderStatus
  amountRefunded: number
  refund?: { amount: number; status: RefundStatus }
  /** The draft that the order was made from, which a customer may discard with it. */
  draftId?: string
}

export interface SeedResponse {
  packages: Record<string, string>
  addOns: Record<string, string>
}
