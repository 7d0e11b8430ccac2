import { PlainError } from '../../adapters/plain-error.ts'
import { settings } from '../../adapters/settings.ts'
import { callStripe } from '../../adapters/stripe.ts'
import { STRIPE_EVENT_TYPES } from '../../features/lifecycle/stripe/handle-stripe-event.ts'
import type { Check } from './check.ts'
import { mailCheck } from './mail-check.ts'
import { stripePermissions } from './stripe-permissions.ts'
import { taxCheck } from './tax-check.ts'

const stripeKey: Check = {
  name: 'Stripe key',
  advice: "Copy the secret key again from API keys in Stripe's dashboard into STRIPE_SECRET_KEY.",
  async run() {
    await callStripe((api) => api.events.list({ limit: 1 }))
    return settings().stripe.testMode ? 'A test key: no real money moves.' : 'A live key.'
  },
}

const webhook: Check = {
  name: 'Webhook',
  advice: 'Mend the key first. A restricted key must be allowed to read webhook endpoints.',
  async run() {
    const { mode, stripe, shopUrl } = settings()
    if (mode === 'demo' && stripe.apiUrl) return 'Not needed: the simulator calls the shop itself.'
    const url = `${shopUrl}/api/stripe-webhook`
    const { data } = await callStripe((api) => api.webhookEndpoints.list({ limit: 100 }))
    const sent = data
      .filter((endpoint) => endpoint.url === url && endpoint.status === 'enabled')
      .flatMap((endpoint) => endpoint.enabled_events)
    const lacking = sent.includes('*')
      ? []
      : STRIPE_EVENT_TYPES.filter((type) => !sent.includes(type))
    if (lacking.length > 0) {
      const step =
        sent.length > 0 ? `make the endpoint ${url} also send` : `add the endpoint ${url} with`
      throw new PlainError(
        `Under Webhooks in Stripe's dashboard, ${step} these events: ${lacking.join(', ')}.`,
      )
    }
    return `Stripe sends every event to ${url}. Only a delivery can prove its signing secret.`
  },
}

export const serviceChecks = [mailCheck, stripeKey, stripePermissions, webhook, taxCheck]
