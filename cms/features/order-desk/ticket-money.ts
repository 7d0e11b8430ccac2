import { randomUUID } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { formatMoney } from '../../domain/money.ts'
import { canMove } from '../../domain/order-moves.ts'
import type { TicketAction, TicketField, TicketRow } from '../../domain/order-ticket.ts'
import type { Order } from '../../payload-types.ts'
import type { TicketPart } from './ticket-part.ts'

const reason: TicketField = {
  name: 'reason',
  label: 'Reason',
  kind: 'text',
  hint: 'For the records. The customer does not see it.',
}

function moneyActions(order: Order): TicketAction[] {
  const left = order.amountPaid - order.amountRefunded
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

export async function moneyPart(req: PayloadRequest, order: Order): Promise<TicketPart> {
  const discount = order.paidAt ? order.totalPrice - order.amountPaid : 0
  const rows: TicketRow[] = [
    ...order.lines.map(({ name, price }) => ({ label: name, text: formatMoney(price) })),
    { label: 'Discount', text: discount > 0 ? formatMoney(-discount) : null },
    order.paidAt
      ? { label: 'Paid', text: formatMoney(order.amountPaid), strong: true }
      : { label: 'Total, not paid', text: formatMoney(order.totalPrice), strong: true },
  ]
  return { sections: [{ title: 'Money', rows }], actions: moneyActions(order) }
}
