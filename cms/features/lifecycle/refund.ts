import type { PayloadRequest } from 'payload'
import { describeRefund, refundAsOne } from '../../domain/payments/describe-refund.ts'
import { shareOutRefund } from '../../domain/payments/share-out-refund.ts'
import { idOf } from '../../domain/values/id-of.ts'
import { formatMoney, sumOf } from '../../domain/values/money.ts'
import { Refusal } from '../../http/refusal.ts'
import type { Refund } from '../../payload-types.ts'
import type { LockedOrder } from '../orders/record/order-store.ts'
import { changeDebt } from '../payments/checkout/checkout-store.ts'
import { oweRefund, type RefundRequest, refundsWithKey } from '../payments/refunds/owe-refund.ts'
import {
  type PaymentBooks,
  purchasesIn,
  readBooks,
  totalOf,
  usedIn,
} from '../payments/refunds/read-books.ts'
import { changeRefund } from '../payments/refunds/refund-store.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'

interface Request extends RefundRequest {
  /** Left out, the refund comes from the song's payment and its additions, and never from a tip. */
  paymentId?: string
}

/** A form that is sent again with other values must not pass for a refund of those. */
function requireSameRequest(earlier: Refund[], { amount, reason, paymentId }: Request): void {
  const asked = earlier.some(({ takesTheRest }) => takesTheRest) ? undefined : sumOf(earlier)
  const isSame = (part: Refund): boolean =>
    part.reason === reason && idOf(part.checkout) === (paymentId ?? idOf(part.checkout))
  if (amount === asked && earlier.every(isSame)) return
  const message = `This form was already sent, with other values. ${describeRefund(refundAsOne(earlier))} Nothing more was refunded. To make another refund, close the form and open it again.`
  throw new Refusal(409, message, { code: 'already_sent' })
}

/**
 * No money went under this key, so it is free for another try. A refund that Stripe refused stands as
 * a debt, and the new amount takes its place, unless the money was owed for another reason too.
 */
async function forgetRefused(
  req: PayloadRequest,
  order: LockedOrder,
  refused: Refund,
): Promise<void> {
  await changeRefund(req, order, refused, { key: refused.id })
  const books = (await readBooks(req, order.id)).find(
    ({ payment }) => payment.id === idOf(refused.checkout),
  )
  const isOnlyDebt =
    refused.origin === 'admin' &&
    (order.status !== 'cancelled' || books?.payment.kind === 'tip') &&
    books?.refunds.every(({ id, status }) => id === refused.id || status !== 'failed')
  if (books && isOnlyDebt) await changeDebt(req, order, books.payment, -refused.amount)
}

/** The payments that the money may come from, oldest first. */
function sourcesFor(books: PaymentBooks[], { paymentId, amount }: Request): PaymentBooks[] {
  const named = paymentId
    ? usedIn(books).filter(({ payment }) => payment.id === paymentId)
    : purchasesIn(books)
  const [first] = named
  if (!first && paymentId)
    throw new Refusal(404, 'This order has no such payment.', { field: 'paymentId' })
  if (!first)
    throw new Refusal(409, 'No payment was taken for this order, so there is nothing to refund.')

  const sources = named.filter(({ frozen }) => !frozen)
  const left = totalOf(sources, 'left')
  const needsFrozen = amount === undefined ? first.frozen : amount > left && first.frozen
  if (needsFrozen || (left === 0 && sources.length < named.length)) {
    const message = 'This payment is disputed. It cannot be refunded until the dispute is closed.'
    throw new Refusal(409, message)
  }
  if (left === 0) throw new Refusal(409, 'There is nothing left to refund.')
  if ((amount ?? 0) > left)
    throw new Refusal(409, `At most ${formatMoney(left)} is left to refund.`, { field: 'amount' })
  return sources
}

async function oweParts(
  req: PayloadRequest,
  order: LockedOrder,
  request: Request,
): Promise<Refund[]> {
  const sources = sourcesFor(await readBooks(req, order.id), request)
  const whole = request.amount ?? totalOf(sources, 'left')
  if (request.origin === 'admin')
    await recordAudit(req, 'order.refund', `Refund of ${formatMoney(whole)}: order ${order.number}`)

  const { key, origin, reason, message } = request
  const refund = { key, origin, reason, message, takesTheRest: request.amount === undefined }
  const parts: Refund[] = []
  for (const { source, amount } of shareOutRefund(sources, whole))
    parts.push(await oweRefund(req, order, source.payment, { ...refund, amount }))
  return parts
}

/**
 * An admin or the shop gives money back: once per key, and never beyond what is left. It gives one
 * refund for each payment that it draws on. A job sends them to Stripe, and `confirm-refund.ts` has
 * what follows when Stripe accepts them.
 */
export async function refundOrder(
  req: PayloadRequest,
  order: LockedOrder,
  request: Request,
): Promise<Refund[]> {
  const earlier = await refundsWithKey(req, order, request.key)
  const refused = earlier.filter(({ status }) => status === 'failed')
  const standing = earlier.filter((part) => !refused.includes(part))
  if (standing.length > 0) requireSameRequest(earlier, request)
  for (const part of refused) await forgetRefused(req, order, part)
  if (standing.length === 0) return oweParts(req, order, request)

  // Only the parts that Stripe refused are tried again.
  for (const { checkout, amount, takesTheRest } of refused) {
    const again = { paymentId: idOf(checkout), amount: takesTheRest ? undefined : amount }
    standing.push(...(await oweParts(req, order, { ...request, ...again })))
  }
  return standing
}
