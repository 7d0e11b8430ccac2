import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import type { StripeRefund } from '../../adapters/stripe-refunds.ts'
import { refunds } from '../../db-schema.ts'
import { formatMoney, sumOf } from '../../domain/values/money.ts'
import type { Checkout, Refund } from '../../payload-types.ts'
import { adjustShare } from '../making/earnings/artist-share.ts'
import { mailCustomer } from '../orders/notices/mail-customer.ts'
import { addToHistory, type HistoryEntry } from '../orders/record/order-history.ts'
import { changeOrder, type LockedOrder } from '../orders/record/order-store.ts'
import { refundMail } from '../payments/refunds/refund-mails.ts'
import { findRefunds, isRefunded } from '../payments/refunds/refund-store.ts'
import { saveStripeRefunds } from '../payments/refunds/save-stripe-refunds.ts'
import { cancelOrder } from './cancel.ts'

/** Stripe has news of a payment's refunds, whoever made them. A full refund cancels the order. */
export async function confirmRefunds(
  req: PayloadRequest,
  before: LockedOrder,
  payment: Checkout,
  atStripe: StripeRefund[],
): Promise<void> {
  const accepted = await saveStripeRefunds(req, before, payment, atStripe)
  const order = await recountRefunds(req, before, payment)
  await adjustShare(req, order)
  for (const refund of accepted) await addToHistory(req, order, historyEntryOf(refund))

  const inFull = order.amountPaid > 0 && order.amountRefunded >= order.amountPaid
  if (inFull && order.status !== 'cancelled') {
    const summary = 'Order cancelled after a full refund'
    await cancelOrder(req, order, { actor: 'shop', summary, justRefunded: sumOf(accepted) })
    return
  }
  // A cancellation's own mail has announced its refund.
  for (const refund of accepted.filter(({ origin }) => origin !== 'cancellation')) {
    await mailCustomer(req, order, refundMail(order, refund))
  }
}

async function recountRefunds(
  req: PayloadRequest,
  order: LockedOrder,
  payment: Checkout,
): Promise<LockedOrder> {
  // A payment made in error is no part of what the order cost.
  if (payment.status !== 'paid') return order
  const all = await findRefunds(req, eq(refunds.checkout, payment.id))
  const amountRefunded = sumOf(all.filter(isRefunded))
  return amountRefunded === order.amountRefunded
    ? order
    : changeOrder(req, order, { amountRefunded })
}

function historyEntryOf({ amount, origin, reason }: Refund): HistoryEntry {
  const money = formatMoney(amount)
  return {
    type: 'refund',
    summary:
      origin === 'surplus' ? `An extra payment of ${money} was refunded` : `Refunded ${money}`,
    actor: origin === 'admin' ? 'admin' : 'shop',
    note: reason,
  }
}
