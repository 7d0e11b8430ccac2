import { PlainError } from '../../adapters/plain-error.ts'
import { callStripe, isRefusedByStripe, type Stripe, StripeFailure } from '../../adapters/stripe.ts'
import type { Check } from './check.ts'

/** No object has this id. Stripe checks a key's permission before it looks, so nothing is changed. */
const NO_SUCH_ID = 'serenade_doctor'

/** By their names in Stripe's dashboard, with a call that needs each. */
const PERMISSIONS: Record<string, (api: Stripe['v1']) => Promise<unknown>> = {
  'Checkout Sessions: write': (api) => api.checkout.sessions.expire(NO_SUCH_ID),
  'Charges and Refunds: write': (api) => api.refunds.create({ payment_intent: NO_SUCH_ID }),
  'Products: write': (api) => api.products.update(NO_SUCH_ID, { active: true }),
  'Prices: write': (api) => api.prices.update(NO_SUCH_ID, { active: true }),
  'Coupons: write': (api) => api.coupons.update(NO_SUCH_ID, { name: NO_SUCH_ID }),
  'Payment Intents: read': (api) => api.paymentIntents.retrieve(NO_SUCH_ID),
  'Disputes: read': (api) => api.disputes.retrieve(NO_SUCH_ID),
  'Promotion Codes: read': (api) => api.promotionCodes.retrieve(NO_SUCH_ID),
  'Balance: read': (api) => api.balanceTransactions.retrieve(NO_SUCH_ID),
  'Events: read': (api) => api.events.retrieve(NO_SUCH_ID),
}

export const stripePermissions: Check = {
  name: 'Permissions',
  advice: 'Mend the Stripe key first.',
  async run() {
    const lacking: string[] = []
    for (const [name, call] of Object.entries(PERMISSIONS)) {
      await callStripe(call).catch((error: unknown) => {
        if (error instanceof StripeFailure && error.keyFault === 'restricted') lacking.push(name)
        else if (!isRefusedByStripe(error)) throw error
      })
    }
    if (lacking.length === 0) return 'The Stripe key may make every call that the shop needs.'
    throw new PlainError(
      `Under API keys in Stripe's dashboard, give the key these permissions: ${lacking.join(', ')}.`,
    )
  },
}
