import { DISPUTE_LABELS } from '../../../domain/payments/payment-responses.ts'
import { HIDDEN, moneyRecord } from '../money-records/money-record.ts'
import { checkoutField, choice, shownIfSet } from '../money-records/record-fields.ts'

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
    checkoutField,
    { name: 'refundable', type: 'checkbox', admin: HIDDEN },
    // When Stripe was asked for these facts.
    { name: 'readAt', type: 'date', admin: HIDDEN },
  ],
})
