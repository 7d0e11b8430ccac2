import type { Payment } from './payment.ts'

/** In cents. A discount is below zero. */
export interface ReceiptRow {
  label: string
  amount: number
  /** `included` is tax that the total holds without its being added. */
  role: 'line' | 'discount' | 'tax' | 'total' | 'included'
}

/** What the mail, the printed receipt, the dashboard and the ticket all list for a payment. */
export function receiptRows(payment: Payment, totalLabel: string): ReceiptRow[] {
  const { lines, discount, discountCode, tax, taxIncluded, amount } = payment
  const rows = lines.map(({ name, price }): ReceiptRow => ({
    label: name,
    amount: price,
    role: 'line',
  }))
  if (discount > 0) {
    const label = discountCode ? `Discount ${discountCode}` : 'Discount'
    rows.push({ label, amount: -discount, role: 'discount' })
  }
  if (tax > 0 && !taxIncluded) rows.push({ label: 'Tax', amount: tax, role: 'tax' })
  rows.push({ label: totalLabel, amount, role: 'total' })
  if (tax > 0 && taxIncluded) rows.push({ label: 'Includes tax of', amount: tax, role: 'included' })
  return rows
}

/** For the middle of a sentence. */
export function namePayment({ kind, lines }: Pick<Payment, 'kind' | 'lines'>): string {
  if (kind === 'addition') return `the addition (${lines.map(({ name }) => name).join(', ')})`
  return kind === 'tip' ? 'the tip' : 'the first payment'
}
