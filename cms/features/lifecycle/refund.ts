import type { PayloadRequest } from 'payload'
import { addRow, findRows } from '../../adapters/flat-rows.ts'
import { formatMoney } from '../../domain/values/money.ts'
import { Refusal } from '../../http/refusal.ts'
import type { Checkout, Order, Refund } from '../../payload-types.ts'
import { withLockedOrder } from '../orders/record/order-store.ts'
import { isRefunded, sumOf } from '../payments/checkout/ledger.ts'
import { syncLater } from '../payments/checkout/settle-later.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'

export interface RefundRequest {
  /** Names this refund within its order, such as `late-rush`. Asking again changes nothing. */
  key: string
  /** In cents. Left out, it is all that is left. */
  amount?: number
  origin: Exclude<Refund['origin'], 'stripe'>
  /** For admins alone. */
  reason: string
  /** A sentence for the customer's mail. */
  message?: string
}

export interface Refundable {
  payment: Checkout | undefined
  /** Refunds that Stripe has not yet been sent count as spent. */
  left: number
  /** While the cardholder's bank holds the money, Stripe refunds nothing. */
  frozen: boolean
}

export async function refundableOf(req: PayloadRequest, order: Order): Promise<Refundable> {
  const [payment] = await findRows(req, 'checkouts', { order: order.id, status: 'paid' })
  if (!payment) return { payment, left: 0, frozen: false }
  const refunds = await findRows(req, 'refunds', { checkout: payment.id })
  const disputes = await findRows(req, 'disputes', { checkout: payment.id })
  const spent = sumOf([
    ...refunds.filter((refund) => isRefunded(refund) || refund.status === 'requested'),
    ...disputes.filter(({ outcome }) => outcome === 'lost'),
  ])
  const frozen = disputes.some(({ outcome, refundable }) => outcome === 'open' && !refundable)
  return { payment, left: Math.max(payment.amount - spent, 0), frozen }
}

/** Writes down, under the order's lock, that money is owed. It is sent after the commit. */
export async function oweRefund(
  req: PayloadRequest,
  order: Order,
  payment: Checkout,
  refund: RefundRequest & { amount: number; takesTheRest: boolean },
): Promise<Refund> {
  await syncLater(req, order.id)
  const key = `${order.id}:${refund.key}`
  return addRow(req, 'refunds', {
    ...refund,
    key,
    order: order.id,
    checkout: payment.id,
    status: 'requested',
  })
}

/**
 * Refunds an order's payment, once per key and never beyond what is left. It calls no outside
 * service, so it can join the caller's transaction; a job sends the refund and mails the customer.
 */
export function refundOrder(
  outer: PayloadRequest,
  orderId: string,
  request: RefundRequest,
): Promise<Refund> {
  return withLockedOrder(outer, orderId, async (req, order) => {
    const [earlier] = await findRows(req, 'refunds', { key: `${order.id}:${request.key}` })
    if (earlier) return earlier

    const { payment, left, frozen } = await refundableOf(req, order)
    const amount = request.amount ?? left
    if (!payment)
      throw new Refusal(409, 'No payment was taken for this order, so there is nothing to refund.')
    if (frozen)
      throw new Refusal(
        409,
        'This payment is disputed. It cannot be refunded until the dispute is closed.',
      )
    if (left === 0) throw new Refusal(409, 'There is nothing left to refund.')
    if (amount > left) {
      throw new Refusal(409, `At most ${formatMoney(left)} is left to refund.`, { field: 'amount' })
    }

    if (request.origin === 'admin') {
      await recordAudit(
        req,
        'order.refund',
        `Refund of ${formatMoney(amount)}: order ${order.number}`,
      )
    }
    return oweRefund(req, order, payment, {
      ...request,
      amount,
      takesTheRest: request.amount === undefined,
    })
  })
}
