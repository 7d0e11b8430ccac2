import { randomUUID } from 'node:crypto'
import type { TicketAction, TicketField } from '../../../domain/desks/order-ticket.ts'
import { canMove } from '../../../domain/orders/order-moves.ts'
import { paymentTitle } from '../../../domain/payments/customer-payment.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import type { Seen } from '../../../domain/values/seen.ts'
import { writtenCurrency } from '../../../domain/values/shop-currency.ts'
import { amountLabel } from '../../../domain/values/typed-amount.ts'
import type { Order } from '../../../payload-types.ts'
import { rushPaidIn } from '../../making/earnings/rush-refund.ts'
import {
  type PaymentBooks,
  purchasesIn,
  totalOf,
  usedIn,
} from '../../payments/refunds/read-books.ts'

const reason: TicketField = {
  name: 'reason',
  label: 'Reason',
  kind: 'text',
  hint: 'For the records. The customer does not see it.',
}

function consequenceOf({ payment }: PaymentBooks, used: PaymentBooks[]): string {
  if (payment.kind === 'tip') return 'It is taken off what the artist has earned.'
  if (payment.kind === 'addition') {
    const bought = payment.lines.map(({ name }) => name).join(', ')
    return `This paid for: ${bought}. Refunding all of it takes off the order whatever of that has not been delivered.`
  }
  const hasAdditions = totalOf(purchasesIn(used).slice(1), 'left') > 0
  return `Refunding all of it cancels the order and closes its downloads.${hasAdditions ? ' Its additions are then refunded too.' : ''}`
}

function refundLabel(books: PaymentBooks, used: PaymentBooks[]): string {
  if (used.length === 1) return 'Refund'
  if (books.payment.kind === 'order') return 'Refund first payment'
  const payments = used.map(({ payment }) => payment)
  return `Refund ${paymentTitle(payments, used.indexOf(books)).toLowerCase()}`
}

function refundAction(
  order: Order,
  sale: PaymentBooks,
  used: PaymentBooks[],
  { rushNotice, seen }: { rushNotice: string | null; seen: Seen },
): TicketAction {
  const owed = sale.outstanding > 0 ? ` ${formatMoney(sale.outstanding)} is owed.` : ''
  const rush = rushPaidIn(order, used)?.books === sale && rushNotice
  const tax = sale.payment.tax > 0 && 'The amount includes its part of the tax.'
  return {
    label: refundLabel(sale, used),
    path: `/api/orders/${order.id}/refund`,
    // The same click, sent twice, refunds once.
    body: { requestId: randomUUID(), paymentId: sale.payment.id, seen },
    warning: ['The money goes back to the card.', consequenceOf(sale, used), tax, rush]
      .filter(Boolean)
      .join(' '),
    fields: [
      {
        name: 'amount',
        label: amountLabel(),
        kind: 'money',
        currency: writtenCurrency(),
        optional: true,
        hint: `Leave it empty to refund all ${formatMoney(sale.left)}.${owed}`,
      },
      reason,
    ],
    danger: true,
    done: 'Refund made',
  }
}

function cancelAction(order: Order, books: PaymentBooks[], seen: Seen): TicketAction {
  const purchases = purchasesIn(books)
  const refundable = purchases.filter(({ frozen }) => !frozen)
  const left = totalOf(refundable, 'left')
  const money = [
    left > 0 && `${formatMoney(left)} goes back to the card, and the customer is told. `,
    refundable.length < purchases.length &&
      `Nothing ${left > 0 ? 'more ' : ''}can be refunded until the dispute is closed. `,
    order.amountTipped > 0 && 'A tip stays with the artist. ',
  ]
    .filter(Boolean)
    .join('')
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
  const used = usedIn(books)
  const outstanding = totalOf(books, 'outstanding')
  return [
    ...used
      .filter(({ left, frozen }) => left > 0 && !frozen)
      .map((each) => refundAction(order, each, used, { rushNotice, seen })),
    ...(outstanding > 0 ? [closeDebtAction(order, outstanding)] : []),
    ...(canMove(order.status, 'cancel', 'admin') ? [cancelAction(order, books, seen)] : []),
  ]
}
