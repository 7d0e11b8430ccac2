import type { PayloadRequest } from 'payload'
import { addRow, changeRow, findRows } from '../../adapters/flat-rows.ts'
import type { StripeRefund } from '../../adapters/stripe-refunds.ts'
import { formatMoney } from '../../domain/values/money.ts'
import type { Checkout, Order, Refund } from '../../payload-types.ts'
import { adjustShare } from '../making/earnings/artist-share.ts'
import { alertAdmins } from '../orders/notices/alert-admins.ts'
import { mailCustomer } from '../orders/notices/mail-customer.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { changeOrder } from '../orders/record/order-store.ts'
import { isRefunded, sumOf } from '../payments/checkout/ledger.ts'
import { failedRefundMail, refundMail } from '../payments/checkout/receipt-mail.ts'
import { cancelOrder } from './cancel.ts'

/** A refund only moves forward, so an older answer from Stripe cannot undo a newer one. */
const PROGRESS: Refund['status'][] = ['pending', 'succeeded', 'failed']

export async function reportFailedRefund(
  req: PayloadRequest,
  order: Order,
  refund: Refund,
  customerExpectsIt: boolean,
): Promise<void> {
  const amount = formatMoney(refund.amount)
  if (customerExpectsIt) {
    await addToHistory(req, order.id, {
      type: 'refund',
      summary: `The refund of ${amount} did not go through`,
      actor: 'shop',
    })
    await mailCustomer(req, order, failedRefundMail(order, refund))
  }
  const where = refund.origin === 'surplus' ? "in Stripe's dashboard" : 'from the order'
  await alertAdmins(req, order, {
    kind: 'refund-failed-alert',
    heading: 'A refund failed',
    detail: `The customer has not received ${amount} (${refund.failure}). Refund it again ${where}, or agree on another way with them.`,
  })
}

async function announceRefunds(
  req: PayloadRequest,
  order: Order,
  accepted: Refund[],
): Promise<void> {
  for (const { amount, origin, reason } of accepted) {
    await addToHistory(req, order.id, {
      type: 'refund',
      summary:
        origin === 'surplus'
          ? `An extra payment of ${formatMoney(amount)} was refunded`
          : `Refunded ${formatMoney(amount)}`,
      actor: origin === 'admin' ? 'admin' : 'shop',
      note: reason,
    })
  }
  const inFull = order.amountPaid > 0 && order.amountRefunded >= order.amountPaid
  if (inFull && order.status !== 'cancelled') {
    const summary = 'Order cancelled after a full refund'
    await cancelOrder(req, order, { actor: 'shop', summary, justRefunded: sumOf(accepted) })
    return
  }
  // The cancellation's own mail has announced its refund.
  for (const refund of accepted.filter(({ origin }) => origin !== 'cancellation')) {
    await mailCustomer(req, order, refundMail(order, refund))
  }
}

/** Brings the locked order's books in line with what Stripe says of one payment's refunds. */
export async function recordRefunds(
  req: PayloadRequest,
  order: Order,
  payment: Checkout,
  atStripe: StripeRefund[],
): Promise<void> {
  const known = await findRows(req, 'refunds', { checkout: payment.id })
  const accepted: Refund[] = []

  for (const { id: stripeId, refundId, ...facts } of atStripe) {
    const before =
      known.find((refund) => refund.stripeId === stripeId) ??
      known.find(({ id, stripeId }) => id === refundId && !stripeId)
    if (before?.stripeId && PROGRESS.indexOf(facts.status) <= PROGRESS.indexOf(before.status))
      continue

    const refund = before
      ? await changeRow(req, 'refunds', before, { ...facts, stripeId })
      : await addRow(req, 'refunds', {
          ...facts,
          stripeId,
          key: stripeId,
          origin: 'stripe',
          order: order.id,
          checkout: payment.id,
        })
    const wasAccepted = Boolean(before?.stripeId)
    if (refund.status === 'failed') {
      await reportFailedRefund(req, order, refund, wasAccepted || refund.origin === 'cancellation')
    } else if (!wasAccepted) accepted.push(refund)
  }

  // A payment made in error is no part of what the order cost.
  const refunds = await findRows(req, 'refunds', { checkout: payment.id })
  const amountRefunded =
    payment.status === 'paid' ? sumOf(refunds.filter(isRefunded)) : order.amountRefunded
  const recounted =
    amountRefunded === order.amountRefunded
      ? order
      : await changeOrder(req, order, { amountRefunded })
  await adjustShare(req, recounted)
  await announceRefunds(req, recounted, accepted)
}
