import type { PayloadRequest } from 'payload'
import { LOW_BALANCE } from '../../../adapters/stripe-refunds.ts'
import type { TicketRow } from '../../../domain/desks/order-ticket.ts'
import { isLate } from '../../../domain/orders/order-moves.ts'
import { netOf } from '../../../domain/payments/order-totals.ts'
import { describeRefund } from '../../../domain/payments/describe-refund.ts'
import { DISPUTE_LABELS, REFUND_STATUS_LABELS } from '../../../domain/payments/payment-responses.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import type { Dispute, Order, Refund } from '../../../payload-types.ts'
import { rushPaidIn } from '../../making/earnings/rush-refund.ts'
import { seenFor } from '../../making/order-facts/refuse-stale-action.ts'
import { awaitingConfirmation } from '../../payments/checkout/checkout-store.ts'
import { type PaymentBooks, readBooks, totalOf } from '../../payments/refunds/read-books.ts'
import { readShopSettings } from '../../platform/shop-settings/read-shop-settings.ts'
import { moneyActions } from './ticket-money-actions.ts'
import type { TicketPart } from './ticket-part.ts'

const REFUND_LABELS: Partial<Record<Refund['origin'], string>> = {
  surplus: 'Extra payment returned',
  other: 'Paid back another way',
}

function priceRows(order: Order): TicketRow[] {
  const discount = order.paidAt ? order.totalPrice - order.amountPaid : 0
  return [
    ...order.lines.map(({ name, price }) => ({ label: name, text: formatMoney(price) })),
    {
      label: `Discount ${order.promotionCode ?? ''}`,
      text: discount > 0 ? formatMoney(-discount) : null,
    },
    order.paidAt
      ? { label: 'Paid', text: formatMoney(order.amountPaid), strong: true }
      : { label: 'Total, not paid', text: formatMoney(order.totalPrice), strong: true },
    { label: 'Card', text: order.paymentCard },
  ]
}

function refundRow({ id, origin, amount, status, reason, holdup, failure }: Refund): TicketRow {
  const cause = failure ?? holdup
  const state = `${REFUND_STATUS_LABELS[status]}${cause ? ` (${cause})` : ''}`
  const why = origin === 'stripe' ? "Made in Stripe's dashboard" : reason
  return {
    label: REFUND_LABELS[origin] ?? 'Refund',
    text: [formatMoney(amount), state, why].filter(Boolean).join(' · '),
    link: `/cms/collections/refunds/${id}`,
  }
}

function disputeRow({ id, amount, outcome, stage }: Dispute): TicketRow {
  const isPlain = stage === outcome
  return {
    label: 'Dispute',
    text: `${formatMoney(amount)} · ${DISPUTE_LABELS[outcome]}${isPlain ? '' : ` (${stage})`}`,
    link: `/cms/collections/disputes/${id}`,
  }
}

function owedWarnings(books: PaymentBooks[]): (string | false)[] {
  const outstanding = totalOf(books, 'outstanding')
  const all = books.flatMap(({ refunds }) => refunds)
  const cause = all.at(-1)?.status === 'failed' ? 'The last refund failed. ' : ''
  return [
    outstanding > 0 &&
      `${cause}The customer is still owed ${formatMoney(outstanding)}, and no refund of it is under way.`,
    ...all.map(
      (refund) =>
        (refund.status === 'requested' || refund.status === 'pending') &&
        describeRefund(refund) +
          (refund.holdup === LOW_BALANCE
            ? " It waits until you add funds in Stripe's dashboard."
            : ''),
    ),
  ]
}

/** So that no admin refunds by hand what the shop is about to. */
async function rushNoticeOf(req: PayloadRequest, order: Order, books: PaymentBooks[]): Promise<string | null> {
  const { fee, refund } = rushPaidIn(order, books) ?? {}
  if (!fee || order.deliveredAt || !isLate(order, new Date())) return null
  if (!(await readShopSettings(req)).refundLateRush) return null
  return refund
    ? `A refund already covers the rush fee of ${formatMoney(fee)}, so the shop will not refund it again at delivery.`
    : `This rush order is late, so the shop will refund its rush fee of ${formatMoney(fee)} by itself when the song is delivered. If you refund that much or more before then, it will not.`
}

export async function moneyPart(req: PayloadRequest, order: Order): Promise<TicketPart> {
  const books = await readBooks(req, order.id)
  const rushNotice = await rushNoticeOf(req, order, books)
  const hasLess = order.amountRefunded + order.amountLost > 0
  const rows = [
    ...priceRows(order),
    ...books.flatMap(({ refunds }) => refunds).map(refundRow),
    ...books.flatMap(({ disputes }) => disputes).map(disputeRow),
    { label: 'Net', text: hasLess ? formatMoney(netOf(order)) : null, strong: true },
  ]
  const warnings: (string | false)[] = [
    order.dispute === 'open' &&
      "The cardholder has disputed this payment. Answer in Stripe's dashboard.",
    (await awaitingConfirmation(req, [order])).size > 0 &&
      'The customer came back from paying, and Stripe has yet to confirm the payment.',
    ...owedWarnings(books),
    rushNotice ?? false,
  ]
  return {
    warnings: warnings.filter((warning) => warning !== false),
    sections: [{ title: 'Money', rows }],
    actions: moneyActions(order, books, rushNotice, await seenFor(req, order, 'giveMoneyBack')),
    settling: totalOf(books, 'unsent') > 0,
  }
}
