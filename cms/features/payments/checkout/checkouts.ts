import { nobody } from '../../../access/rules.ts'
import { HIDDEN, moneyRecord } from '../money-records/money-record.ts'
import { choice, shownIfSet } from '../money-records/record-fields.ts'

export const Checkouts = moneyRecord({
  slug: 'checkouts',
  labels: { singular: 'Payment', plural: 'Payments' },
  description: 'Each time a customer was sent to Stripe to pay, and how it ended.',
  columns: ['status', 'card'],
  fields: [
    choice('status', {
      open: 'Waiting for the customer',
      closed: 'Not paid',
      paid: 'Paid',
      surplus: 'Paid in error, to be given back',
    }),
    shownIfSet('card', 'Card'),
    shownIfSet('riskLevel', "Stripe's view of the risk"),
    shownIfSet('paymentIntentId', 'Reference to search for in Stripe', true),
    { name: 'sessionId', type: 'text', unique: true, admin: HIDDEN },
    { name: 'expiresAt', type: 'date', required: true, admin: HIDDEN },
    // The buyer came back from paying, and Stripe has yet to say whether they did.
    { name: 'confirming', type: 'checkbox', defaultValue: false, admin: HIDDEN },
    // In cents: see `domain/payments/books.ts`.
    { name: 'debt', type: 'number', required: true, defaultValue: 0, admin: HIDDEN },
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
