import type { Field } from 'payload'
import { nobody } from '../../../access/rules.ts'
import { DISPUTE_LABELS, REFUND_STATUS_LABELS } from '../../../domain/payments/payment-responses.ts'
import { selectOptions } from '../../platform/cms-fields/menu.ts'
import { HIDDEN, moneyRecord } from '../money-records/money-record.ts'

function choice(name: string, labels: Record<string, string>): Field {
  return { name, type: 'select', required: true, index: true, options: selectOptions(labels) }
}

function shownIfSet(name: string, label: string, unique = false): Field {
  return {
    name,
    label,
    type: 'text',
    unique,
    admin: { condition: (record) => Boolean(record[name]) },
  }
}

const checkout: Field = {
  name: 'checkout',
  type: 'relationship',
  relationTo: 'checkouts',
  required: true,
  index: true,
  admin: HIDDEN,
}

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
    // Kept only until Stripe has answered it, since it holds the customer's e-mail address.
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

export const Refunds = moneyRecord({
  slug: 'refunds',
  description: 'Money given back, from here or in Stripe. To make a refund, open its order.',
  columns: ['status', 'origin', 'reason'],
  fields: [
    choice('status', REFUND_STATUS_LABELS),
    choice('origin', {
      admin: 'An admin',
      shop: 'Automatic',
      cancellation: 'A cancellation',
      surplus: 'A payment made in error',
      stripe: "Stripe's dashboard",
    }),
    shownIfSet('reason', 'Reason'),
    shownIfSet('message', 'What the customer was told'),
    shownIfSet('failure', 'Why it failed'),
    shownIfSet('stripeId', 'Reference to search for in Stripe', true),
    checkout,
    { name: 'key', type: 'text', required: true, unique: true, admin: HIDDEN },
    // Stripe works out the amount, so a refund made there in the meantime cannot block this one.
    { name: 'takesTheRest', type: 'checkbox', admin: HIDDEN },
  ],
})

export const Disputes = moneyRecord({
  slug: 'disputes',
  description:
    "Payments that a cardholder has contested with their bank. Answer them in Stripe's dashboard.",
  columns: ['outcome', 'reason', 'respondBy'],
  fields: [
    choice('outcome', DISPUTE_LABELS),
    shownIfSet('stage', 'Stage'),
    shownIfSet('reason', 'Reason given'),
    { name: 'respondBy', type: 'date' },
    shownIfSet('stripeId', 'Reference to search for in Stripe', true),
    checkout,
    { name: 'refundable', type: 'checkbox', admin: HIDDEN },
  ],
})
