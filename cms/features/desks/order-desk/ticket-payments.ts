import type { TicketRow, TicketSection } from '../../../domain/desks/order-ticket.ts'
import { amountDue } from '../../../domain/orders/amount-due.ts'
import { paymentTitle } from '../../../domain/payments/customer-payment.ts'
import { netOf } from '../../../domain/payments/order-totals.ts'
import { DISPUTE_LABELS, REFUND_STATUS_LABELS } from '../../../domain/payments/payment-responses.ts'
import { receiptRows } from '../../../domain/payments/receipt.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import type { Dispute, Order, Refund } from '../../../payload-types.ts'
import { type PaymentBooks, usedIn } from '../../payments/refunds/read-books.ts'

const REFUND_LABELS: Partial<Record<Refund['origin'], string>> = {
  surplus: 'Extra payment returned',
  other: 'Paid back another way',
}

function refundRow(
  { id, origin, amount, status, reason, holdup, failure }: Refund,
  currency: string,
): TicketRow {
  const cause = failure ?? holdup
  const state = `${REFUND_STATUS_LABELS[status]}${cause ? ` (${cause})` : ''}`
  const why = origin === 'stripe' ? "Made in Stripe's dashboard" : reason
  return {
    label: REFUND_LABELS[origin] ?? 'Refund',
    text: [formatMoney(amount, currency), state, why].filter(Boolean).join(' · '),
    link: `/cms/collections/refunds/${id}`,
  }
}

function disputeRow({ id, amount, outcome, stage }: Dispute, currency: string): TicketRow {
  const isPlain = stage === outcome
  return {
    label: 'Dispute',
    text: `${formatMoney(amount, currency)} · ${DISPUTE_LABELS[outcome]}${isPlain ? '' : ` (${stage})`}`,
    link: `/cms/collections/disputes/${id}`,
  }
}

function moneyBackRows(books: PaymentBooks[]): TicketRow[] {
  return [
    ...books.flatMap(({ refunds, payment }) =>
      refunds.map((each) => refundRow(each, payment.currency)),
    ),
    ...books.flatMap(({ disputes, payment }) =>
      disputes.map((each) => disputeRow(each, payment.currency)),
    ),
  ]
}

function ifAny(amount: number, currency: string): string | null {
  return amount > 0 ? formatMoney(amount, currency) : null
}

function paymentRows(books: PaymentBooks, inError: PaymentBooks[] = []): TicketRow[] {
  const { payment, kept, taxReturned } = books
  return [
    ...receiptRows(payment, 'Paid').map(({ label, amount, role }) => ({
      label,
      text: formatMoney(amount, payment.currency),
      ...(role === 'total' && { strong: true }),
    })),
    { label: 'Card', text: payment.card },
    { label: 'Date', time: payment.kind === 'order' ? null : payment.paidAt },
    ...moneyBackRows([books, ...inError]),
    { label: 'Tax returned', text: ifAny(taxReturned, payment.currency) },
    {
      label: payment.tax > 0 ? 'Net, without tax' : 'Net',
      adminsOnly: true,
      text: kept < payment.amount ? formatMoney(kept, payment.currency) : null,
      strong: true,
    },
  ]
}

function unpaidRows(order: Order, inError: PaymentBooks[]): TicketRow[] {
  const code = order.appliedDiscount
  return [
    ...order.lines.map(({ name, price }) => ({ label: name, text: formatMoney(price) })),
    ...(code ? [{ label: `Discount ${code.code}`, text: formatMoney(-code.amount) }] : []),
    { label: 'Total, not paid', text: formatMoney(amountDue(order)), strong: true },
    ...moneyBackRows(inError),
  ]
}

function totalRows(order: Order, currency: string): TicketRow[] {
  return [
    { label: 'Paid, without tips', text: formatMoney(order.amountPaid, currency) },
    { label: 'Refunded', text: ifAny(order.amountRefunded, currency) },
    { label: 'Lost in disputes', text: ifAny(order.amountLost, currency) },
    {
      label: 'Tax kept',
      adminsOnly: true,
      text: ifAny(order.amountTax - order.taxReturned, currency),
    },
    { label: 'Net', adminsOnly: true, text: formatMoney(netOf(order), currency), strong: true },
    { label: 'Tips for the artist', text: ifAny(order.amountTipped, currency) },
  ]
}

/** The first payment with any that were made in error, then each further one, then their sum. */
export function paymentSections(order: Order, books: PaymentBooks[]): TicketSection[] {
  const used = usedIn(books)
  const inError = books.filter((each) => !used.includes(each))
  const payments = used.map(({ payment }) => payment)
  const [first, ...further] = used
  return [
    { title: 'Money', rows: first ? paymentRows(first, inError) : unpaidRows(order, inError) },
    ...further.map((each, index) => ({
      title: paymentTitle(payments, index + 1),
      rows: paymentRows(each),
    })),
    ...(first && further.length > 0
      ? [{ title: 'All payments', rows: totalRows(order, first.payment.currency) }]
      : []),
  ]
}
