import { nobody } from '../../../access/rules.ts'
import { PAYMENT_KIND_LABELS } from '../../../domain/payments/payment.ts'
import { receiptRows } from '../../../domain/payments/receipt.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import type { Checkout } from '../../../payload-types.ts'
import { DEFAULT_CURRENCY } from '../../../domain/values/currencies.ts'
import { selectOptions } from '../../platform/cms-fields/menu.ts'
import { HIDDEN, moneyRecord } from '../money-records/money-record.ts'
import { cents, choice, shownIfSet } from '../money-records/record-fields.ts'

/** A query may have selected other fields than those that it takes. */
function receiptText(record: Partial<Checkout>): string | undefined {
  if (!record.lines) return undefined
  return receiptRows(record as Checkout, 'Total')
    .map(({ label, amount }) => `${label}: ${formatMoney(amount, record.currency)}`)
    .join('\n')
}

export const Checkouts = moneyRecord({
  slug: 'checkouts',
  labels: { singular: 'Payment', plural: 'Payments' },
  description: 'Each time a customer was sent to Stripe to pay, and how it ended.',
  columns: ['kind', 'status', 'card'],
  fields: [
    choice('status', {
      open: 'Waiting for the customer',
      closed: 'Not paid',
      paid: 'Paid',
      surplus: 'Paid in error, to be given back',
    }),
    {
      name: 'kind',
      label: 'For',
      type: 'select',
      required: true,
      defaultValue: 'order',
      options: selectOptions(PAYMENT_KIND_LABELS),
    },
    { name: 'paidAt', label: 'Paid', type: 'date', index: true },
    {
      name: 'receipt',
      type: 'textarea',
      virtual: true,
      admin: { disableListColumn: true, disableListFilter: true },
      hooks: { afterRead: [({ siblingData }) => receiptText(siblingData as Partial<Checkout>)] },
    },
    shownIfSet('discountCode', 'Discount code'),
    shownIfSet('card', 'Card'),
    shownIfSet('riskLevel', "Stripe's view of the risk"),
    shownIfSet('paymentIntentId', 'Reference to search for in Stripe', true),
    { name: 'chargeId', type: 'text', admin: HIDDEN },
    {
      name: 'currency',
      type: 'text',
      required: true,
      defaultValue: DEFAULT_CURRENCY,
      admin: HIDDEN,
    },
    // For these four, see `domain/payments/payment.ts`.
    {
      name: 'lines',
      type: 'json',
      required: true,
      defaultValue: [],
      admin: HIDDEN,
      typescriptSchema: [
        () => ({ tsType: `import('./domain/payments/payment.ts').PaymentLine[]` }),
      ],
    },
    cents('discount'),
    cents('tax'),
    { name: 'taxIncluded', type: 'checkbox', required: true, defaultValue: false, admin: HIDDEN },
    // What Stripe took for itself. It is empty until Stripe has said.
    { name: 'fee', type: 'number', admin: HIDDEN },
    // A copy of what the shop kept without tax, for the revenue chart.
    cents('kept'),
    { name: 'sessionId', type: 'text', unique: true, admin: HIDDEN },
    // The code of the shop's own that it uses. A plain id, since a code can be deleted.
    { name: 'discountId', type: 'text', index: true, admin: HIDDEN },
    { name: 'expiresAt', type: 'date', required: true, admin: HIDDEN },
    // The buyer came back from paying, and Stripe has yet to say whether they did.
    { name: 'confirming', type: 'checkbox', defaultValue: false, admin: HIDDEN },
    // In cents: see `domain/payments/books.ts`.
    cents('debt'),
    // What an addition or a tip buys.
    {
      name: 'addition',
      type: 'json',
      admin: HIDDEN,
      typescriptSchema: [
        () => ({ tsType: `import('./domain/making/addition.ts').Addition | null` }),
      ],
    },
    // Kept only until Stripe has responded to it, since it holds the customer's e-mail address.
    {
      name: 'request',
      type: 'json',
      hidden: true,
      access: { read: nobody },
      typescriptSchema: [
        () => ({ tsType: `import('./adapters/stripe-sessions.ts').SessionRequest | null` }),
      ],
    },
  ],
})
