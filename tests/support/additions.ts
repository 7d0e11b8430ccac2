import { must } from './client.ts'
import { payments } from './orders.ts'
import { CARDS } from './simulator.ts'

export const NEW_ADDRESS = {
  name: 'Zoë 李',
  line1: '9 Harbor Lane',
  line2: null,
  city: 'Portland',
  state: 'ME',
  postalCode: '04101',
  country: 'US',
}

/** `{ offers, tipTo }`, as the dashboard gets them. */
export function offersFor({ id, customer }) {
  return must(customer.get(`/api/orders/${id}/additions`))
}

/** The response to `{ package?, addOns?, tip? }`, which may be a refusal. */
export function askToAdd({ id, customer }, choices: object) {
  return customer.post(`/api/orders/${id}/additions`, choices)
}

/** Pays on Stripe's page and comes back. Gives what the success page is told. */
export async function payPage({ customer }, sessionId: string, card = CARDS.pays) {
  await payments().pay(sessionId, card)
  return must(customer.post('/api/verify-payment-and-create-order', { sessionId }))
}

/** Buys an addition or gives a tip. Gives its `sessionId`, and its `paymentId` for `/refund`. */
export async function addTo(order, choices: object, card = CARDS.pays) {
  const { sessionId } = await must(askToAdd(order, choices))
  const { success, error } = await payPage(order, sessionId, card)
  if (!success) throw new Error(`The addition was not paid: ${error}`)
  const { metadata } = await payments().stripe.checkout.sessions.retrieve(sessionId)
  return { sessionId: sessionId as string, paymentId: metadata?.checkoutId as string }
}
