import { REFUND_STATUS_LABELS } from '../../../domain/payments/payment-responses.ts'
import { HIDDEN, moneyRecord } from '../money-records/money-record.ts'
import { cents, checkoutField, choice, shownIfSet } from '../money-records/record-fields.ts'

export const Refunds = moneyRecord({
  slug: 'refunds',
  description: 'Money given back, from here or in Stripe. To make a refund, open its order.',
  columns: ['status', 'origin', 'reason'],
  fields: [
    choice('status', REFUND_STATUS_LABELS),
    choice('origin', {
      admin: 'An admin',
      shop: 'Automatic',
      surcharge: 'A change of artist',
      cancellation: 'A cancellation',
      surplus: 'A payment made in error',
      stripe: "Stripe's dashboard",
      other: 'Paid back another way',
    }),
    shownIfSet('reason', 'Reason'),
    shownIfSet('message', 'What the customer was told'),
    shownIfSet('holdup', 'Why it is pending'),
    shownIfSet('failure', 'Why it failed'),
    shownIfSet('stripeId', 'Reference to search for in Stripe', true),
    checkoutField,
    // The part of the amount that is tax. It is fixed when Stripe accepts the refund.
    cents('tax'),
    { name: 'key', type: 'text', required: true, unique: true, admin: HIDDEN },
    // Stripe works out the amount, so a refund made there in the meantime cannot block this one.
    { name: 'takesTheRest', type: 'checkbox', admin: HIDDEN },
  ],
})
