import type { PayloadRequest } from 'payload'
import { describeRefund } from '../../domain/payments/describe-refund.ts'
import { formatMoney } from '../../domain/values/money.ts'
import { Refusal } from '../../http/refusal.ts'
import type { Refund } from '../../payload-types.ts'
import type { LockedOrder } from '../orders/record/order-store.ts'
import { changeDebt } from '../payments/checkout/checkout-store.ts'
import { oweRefund, type RefundRequest, refundWithKey } from '../payments/refunds/owe-refund.ts'
import { readSale } from '../payments/refunds/read-books.ts'
import { changeRefund } from '../payments/refunds/refund-store.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'

/** A form that is sent again with other values must not pass for a refund of those. */
function requireSameRequest(earlier: Refund, { amount, reason }: RefundRequest): void {
  const asked = earlier.takesTheRest ? undefined : earlier.amount
  if (amount === asked && reason === earlier.reason) return
  const message = `This form was already sent, with other values. ${describeRefund(earlier)} Nothing more was refunded. To make another refund, close the form and open it again.`
  throw new Refusal(409, message, { code: 'already_sent' })
}

/**
 * A refund that Stripe refused stands as a debt. When its form is corrected and sent again, the new
 * amount takes its place, unless the money was owed for another reason too.
 */
async function forgetRefused(
  req: PayloadRequest,
  order: LockedOrder,
  refused: Refund,
): Promise<void> {
  const sale = await readSale(req, order)
  const isOnlyDebt =
    refused.origin === 'admin' &&
    order.status !== 'cancelled' &&
    sale?.refunds.every(({ id, status }) => id === refused.id || status !== 'failed')
  if (sale && isOnlyDebt) await changeDebt(req, order, sale.payment, -refused.amount)
}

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
  if (earlier?.status === 'failed') {
    // No money went under this key, so it is free for another try.
    await changeRefund(req, order, earlier, { key: earlier.id })
    await forgetRefused(req, order, earlier)
  } else if (earlier) {
    requireSameRequest(earlier, request)
    return earlier
  }

  const { payment, left = 0, frozen } = (await readSale(req, order)) ?? {}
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
