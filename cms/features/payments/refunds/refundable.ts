import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { disputes, refunds } from '../../../db-schema.ts'
import { sumOf } from '../../../domain/values/money.ts'
import type { Checkout, Order } from '../../../payload-types.ts'
import { checkoutsOf } from '../checkout/checkout-store.ts'
import { findDisputes } from '../disputes/dispute-store.ts'
import { findRefunds, isRefunded } from './refund-store.ts'

export interface Refundable {
  payment: Checkout | undefined
  /** Refunds that Stripe has not yet been sent count as spent. */
  left: number
  /** While the cardholder's bank holds the money, Stripe refunds nothing. */
  frozen: boolean
}

export async function refundableOf(req: PayloadRequest, order: Order): Promise<Refundable> {
  const [payment] = await checkoutsOf(req, order.id, 'paid')
  if (!payment) return { payment, left: 0, frozen: false }

  const given = await findRefunds(req, eq(refunds.checkout, payment.id))
  const contested = await findDisputes(req, eq(disputes.checkout, payment.id))
  const spent = sumOf([
    ...given.filter((refund) => isRefunded(refund) || refund.status === 'requested'),
    ...contested.filter(({ outcome }) => outcome === 'lost'),
  ])
  const frozen = contested.some(({ outcome, refundable }) => outcome === 'open' && !refundable)
  return { payment, left: Math.max(payment.amount - spent, 0), frozen }
}
