import { randomUUID } from 'node:crypto'
import type { TicketAction, TicketField } from '../../../domain/desks/order-ticket.ts'
import { canMove } from '../../../domain/orders/order-moves.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import type { Seen } from '../../../domain/values/seen.ts'
import { amountLabel } from '../../../domain/values/typed-amount.ts'
import type { Order } from '../../../payload-types.ts'
import { type PaymentBooks, saleIn, totalOf } from '../../payments/refunds/read-books.ts'

const reason: TicketField = {
  name: 'reason',
  label: 'Reason',
  kind: 'text',
  hint: 'For the records. The customer does not see it.',
}

function refundAction(
  order: Order,
  sale: PaymentBooks,
  rushNotice: string | null,
  seen: Seen,
): TicketAction {
  const owed = sale.outstanding > 0 ? ` ${formatMoney(sale.outstanding)} is owed.` : ''
  return {
    label: 'Refund',
    path: `/api/orders/${order.id}/refund`,
    // The same click, sent twice, refunds once.
    body: { requestId: randomUUID(), seen },
    warning:
      `The money goes back to the card. Refunding all of it cancels the order and closes its downloads. ${rushNotice ?? ''}`.trim(),
    fields: [
      {
        name: 'amount',
        label: amountLabel(),
        kind: 'money',
        optional: true,
        hint: `Leave it empty to refund all ${formatMoney(sale.left)}.${owed}`,
      },
      reason,
    ],
    danger: true,
    done: 'Refund made',
  }
}

function cancelAction(order: Order, sale: PaymentBooks | undefined, seen: Seen): TicketAction {
  const money = sale?.frozen
    ? 'Nothing can be refunded until the dispute is closed. '
    : sale?.left
      ? `${formatMoney(sale.left)} goes back to the card, and the customer is told. `
      : ''
  return {
    label: 'Cancel order',
    path: `/api/orders/${order.id}/cancel`,
    // An admin who saw an unpaid order does not mean to cancel one that has just been paid.
    body: { unpaidOnly: order.status === 'pending', seen },
    warning: `${money}This cannot be undone.`,
    fields: [reason],
    danger: true,
    done: 'Order cancelled',
  }
}

function closeDebtAction(order: Order, amount: number): TicketAction {
  const money = formatMoney(amount)
  return {
    label: 'Close what is owed',
    path: `/api/orders/${order.id}/close-debt`,
    body: { amount },
    warning: `This sends no money. Use it only if the ${money} will not go back to the card. It cannot be undone.`,
    fields: [
      {
        name: 'outcome',
        label: 'What happened',
        kind: 'choice',
        options: {
          repaid: `We paid ${money} back another way`,
          waived: 'It is not owed after all',
        },
      },
      reason,
    ],
    danger: true,
    done: 'Recorded',
  }
}

export function moneyActions(
  order: Order,
  books: PaymentBooks[],
  rushNotice: string | null,
  seen: Seen,
): TicketAction[] {
  const sale = saleIn(books)
  const outstanding = totalOf(books, 'outstanding')
  return [
    ...(sale && sale.left > 0 && !sale.frozen ? [refundAction(order, sale, rushNotice, seen)] : []),
    ...(outstanding > 0 ? [closeDebtAction(order, outstanding)] : []),
    ...(canMove(order.status, 'cancel', 'admin') ? [cancelAction(order, sale, seen)] : []),
  ]
}
