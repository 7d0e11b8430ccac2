import type { PayloadRequest } from 'payload'
import type { StripeRefund } from '../../adapters/stripe-refunds.ts'
import { namePayment } from '../../domain/payments/receipt.ts'
import { idOf } from '../../domain/values/id-of.ts'
import { formatMoney, sumOf } from '../../domain/values/money.ts'
import type { Checkout, Refund } from '../../payload-types.ts'
import { mailCustomer } from '../orders/notices/mail-customer.ts'
import { addToHistory, type HistoryEntry } from '../orders/record/order-history.ts'
import type { LockedOrder } from '../orders/record/order-store.ts'
import { readCheckout } from '../payments/checkout/checkout-store.ts'
import { refundMail } from '../payments/refunds/refund-mails.ts'
import { type RefundNews, saveStripeRefunds } from '../payments/refunds/save-stripe-refunds.ts'
import { cancelOrder } from './cancel.ts'
import { followMoney } from './follow-money.ts'

/** A cancellation's mail stands for a refund that is complete within this time. */
const PROMPT_MS = 10 * 60_000

/** Stripe has news of a payment's refunds, whoever made them. */
export async function confirmRefunds(
  req: PayloadRequest,
  order: LockedOrder,
  payment: Checkout,
  atStripe: StripeRefund[],
): Promise<void> {
  await bookRefunds(req, order, await saveStripeRefunds(req, order, payment, atStripe))
}

/** What follows when money goes back. The customer is mailed once it has, and all of the first payment cancels the order. */
export async function bookRefunds(
  req: PayloadRequest,
  before: LockedOrder,
  news: RefundNews[],
): Promise<void> {
  const paymentOf = ({ checkout }: Refund): Promise<Checkout> => readCheckout(req, idOf(checkout))
  for (const { refund } of news)
    await addToHistory(req, before, historyEntryOf(refund, await paymentOf(refund)))
  const { order, cancels } = await followMoney(req, before)
  const toCard = news.filter(({ refund, wasPending }) => refund.origin !== 'other' && !wasPending)
  const announced = toCard
    .map(({ refund }) => refund)
    .filter((refund) => cancels || isPromptCancellation(refund))
  if (cancels) {
    const isComplete = order.amountOwed === 0
    const summary = `Order cancelled ${isComplete ? 'after' : 'for'} a full refund`
    await cancelOrder(req, order, { actor: 'shop', summary, justRefunded: sumOf(announced) })
  }
  for (const { refund } of news) {
    if (refund.status !== 'succeeded' || announced.includes(refund)) continue
    await mailCustomer(req, order, refundMail(order, refund, await paymentOf(refund)))
  }
}

function isPromptCancellation({ origin, createdAt }: Refund): boolean {
  return origin === 'cancellation' && Date.now() - Date.parse(createdAt) < PROMPT_MS
}

function historyEntryOf(
  { amount, origin, reason, status }: Refund,
  payment: Checkout,
): HistoryEntry {
  const isFurther = payment.kind !== 'order' && payment.status === 'paid'
  const money =
    formatMoney(amount, payment.currency) + (isFurther ? ` for ${namePayment(payment)}` : '')
  const made =
    origin === 'surplus' ? `An extra payment of ${money} was refunded` : `Refunded ${money}`
  return {
    type: 'refund',
    summary: status === 'succeeded' ? made : `A refund of ${money} was started`,
    actor: origin === 'admin' || origin === 'other' ? 'admin' : 'shop',
    note: reason,
  }
}
