import type { DisputeOutcome } from '../domain/payments/payment-responses.ts'
import { callStripe, type Stripe } from './stripe.ts'

export interface StripeRefund {
  id: string
  /** The shop's own id. A refund made in Stripe's dashboard has none. */
  refundId: string | undefined
  amount: number
  status: 'pending' | 'succeeded' | 'failed'
  failure: string | null
  /** Why it is pending, such as `insufficient funds`. */
  holdup: string | null
}

export interface StripeDispute {
  id: string
  amount: number
  outcome: DisputeOutcome
  /** Stripe's own words for where it stands and why it was raised. */
  stage: string
  reason: string
  respondBy: string | null
  refundable: boolean
}

/** The `holdup` of a refund that waits for the shop to add funds. */
export const LOW_BALANCE = 'insufficient funds'

const ALL = { limit: 10_000 }

function inWords(code: string): string {
  return code.replaceAll('_', ' ')
}

function toRefund(refund: Stripe.Refund): StripeRefund {
  const { id, metadata, amount, status, failure_reason, pending_reason } = refund
  const failed = status === 'failed' || status === 'canceled'
  return {
    id,
    refundId: metadata?.refundId,
    amount,
    status: failed ? 'failed' : status === 'succeeded' ? 'succeeded' : 'pending',
    failure: failed ? inWords(failure_reason ?? status) : null,
    holdup: status === 'pending' && pending_reason ? inWords(pending_reason) : null,
  }
}

function outcomeOf({ status, payment_method_details: details }: Stripe.Dispute): DisputeOutcome {
  // A dispute is prevented either by blocking it, or by giving the cardholder the money.
  if (status === 'prevented') return details?.card?.case_type === 'block' ? 'won' : 'lost'
  if (status === 'won' || status === 'warning_closed') return 'won'
  return status === 'lost' ? 'lost' : 'open'
}

function toDispute(dispute: Stripe.Dispute): StripeDispute {
  const { id, amount, status, evidence_details: evidence } = dispute
  return {
    id,
    amount,
    outcome: outcomeOf(dispute),
    stage: inWords(status),
    reason: inWords(dispute.reason),
    respondBy: evidence.due_by ? new Date(evidence.due_by * 1000).toISOString() : null,
    refundable: dispute.is_charge_refundable,
  }
}

/** Safe to repeat for 24 hours. Without an amount, Stripe refunds all that is left. */
export async function createRefund(
  refundId: string,
  paymentIntentId: string,
  amount?: number,
): Promise<StripeRefund> {
  const parameters = { payment_intent: paymentIntentId, amount, metadata: { refundId } }
  const options = { idempotencyKey: `refund-${refundId}` }
  return toRefund(await callStripe((api) => api.refunds.create(parameters, options)))
}

/** Oldest first. */
export async function listRefunds(paymentIntentId: string): Promise<StripeRefund[]> {
  const query = { payment_intent: paymentIntentId, limit: 100 }
  const refunds = await callStripe((api) => api.refunds.list(query).autoPagingToArray(ALL))
  return refunds.map(toRefund).reverse()
}

export async function listDisputes(paymentIntentId: string): Promise<StripeDispute[]> {
  const query = { payment_intent: paymentIntentId, limit: 100 }
  const disputes = await callStripe((api) => api.disputes.list(query).autoPagingToArray(ALL))
  return disputes.map(toDispute).reverse()
}
