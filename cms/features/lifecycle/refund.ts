import type { PayloadRequest } from 'payload'
import { formatMoney } from '../../domain/values/money.ts'
import { Refusal } from '../../http/refusal.ts'
import type { Refund } from '../../payload-types.ts'
import type { LockedOrder } from '../orders/record/order-store.ts'
import { oweRefund, type RefundRequest, refundWithKey } from '../payments/refunds/owe-refund.ts'
import { refundableOf } from '../payments/refunds/refundable.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'

/**
 * An admin or the shop gives money back: once per key, and never beyond what is left. A job sends
 * it to Stripe, and `confirm-refund.ts` has what follows when Stripe accepts it.
 */
export async function refundOrder(
  req: PayloadRequest,
  order: LockedOrder,
  request: RefundRequest,
): Promise<Refund> {
  const earlier = await refundWithKey(req, order, request.key)
  if (earlier) return earlier

  const { payment, left, frozen } = await refundableOf(req, order)
  const amount = request.amount ?? left
  if (!payment) {
    throw new Refusal(409, 'No payment was taken for this order, so there is nothing to refund.')
  }
  if (frozen) {
    const message = 'This payment is disputed. It cannot be refunded until the dispute is closed.'
    throw new Refusal(409, message)
  }
  if (left === 0) throw new Refusal(409, 'There is nothing left to refund.')
  if (amount > left) {
    throw new Refusal(409, `At most ${formatMoney(left)} is left to refund.`, { field: 'amount' })
  }

  if (request.origin === 'admin') {
    const summary = `Refund of ${formatMoney(amount)}: order ${order.number}`
    await recordAudit(req, 'order.refund', summary)
  }
  const takesTheRest = request.amount === undefined
  return oweRefund(req, order, payment, { ...request, amount, takesTheRest })
}
