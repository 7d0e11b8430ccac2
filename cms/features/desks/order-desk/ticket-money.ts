import { eq } from '@payloadcms/db-postgres/drizzle'
import { randomUUID } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { disputes, refunds } from '../../../db-schema.ts'
import type { TicketAction, TicketField, TicketRow } from '../../../domain/desks/order-ticket.ts'
import { canMove } from '../../../domain/orders/order-moves.ts'
import { DISPUTE_LABELS, REFUND_STATUS_LABELS } from '../../../domain/payments/payment-responses.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import type { Order } from '../../../payload-types.ts'
import { findDisputes } from '../../payments/disputes/dispute-store.ts'
import { findRefunds } from '../../payments/refunds/refund-store.ts'
import { refundableOf } from '../../payments/refunds/refundable.ts'
import type { TicketPart } from './ticket-part.ts'

const reason: TicketField = {
  name: 'reason',
  label: 'Reason',
  kind: 'text',
  hint: 'For the records. The customer does not see it.',
}

function moneyActions(order: Order, left: number): TicketAction[] {
  const refund: TicketAction = {
    label: 'Refund',
    path: `/api/orders/${order.id}/refund`,
    // The same click, sent twice, refunds once.
    body: { requestId: randomUUID() },
    warning:
      'The money goes back to the card. Refunding all of it cancels the order and closes its downloads.',
    fields: [
      {
        name: 'amount',
        label: 'Amount in dollars',
        kind: 'money',
        optional: true,
        hint: `Leave it empty to refund all ${formatMoney(left)}.`,
      },
      reason,
    ],
    danger: true,
    done: 'Refund made',
  }
  const cancel: TicketAction = {
    label: 'Cancel order',
    path: `/api/orders/${order.id}/cancel`,
    // An admin who saw an unpaid order does not mean to cancel one that has just been paid.
    body: { unpaidOnly: order.status === 'pending' },
    warning:
      left > 0
        ? `${formatMoney(left)} goes back to the card, and the customer is told. This cannot be undone.`
        : 'This cannot be undone.',
    fields: [reason],
    danger: true,
    done: 'Order cancelled',
  }
  return [
    ...(left > 0 ? [refund] : []),
    ...(canMove(order.status, 'cancel', 'admin') ? [cancel] : []),
  ]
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

export async function moneyPart(req: PayloadRequest, order: Order): Promise<TicketPart> {
  const refunded = await findRefunds(req, eq(refunds.order, order.id))
  const disputed = await findDisputes(req, eq(disputes.order, order.id))
  const { left, frozen } = await refundableOf(req, order)
  const rows = [
    ...priceRows(order),
    ...refunded.map(({ id, origin, amount, status }) => ({
      label: origin === 'surplus' ? 'Extra payment returned' : 'Refund',
      text: `${formatMoney(amount)} · ${REFUND_STATUS_LABELS[status]}`,
      link: `/cms/collections/refunds/${id}`,
    })),
    ...disputed.map(({ id, amount, outcome }) => ({
      label: 'Dispute',
      text: `${formatMoney(amount)} · ${DISPUTE_LABELS[outcome]}`,
      link: `/cms/collections/disputes/${id}`,
    })),
  ]
  const warnings = [
    order.dispute === 'open' &&
      "The cardholder has disputed this payment. Answer in Stripe's dashboard.",
    refunded.at(-1)?.status === 'failed' &&
      'The last refund failed, so the customer has not had that money back.',
  ]
  return {
    warnings: warnings.filter((warning) => warning !== false),
    sections: [{ title: 'Money', rows }],
    actions: moneyActions(order, frozen ? 0 : left),
    settling: refunded.some(({ status }) => status === 'requested'),
  }
}
