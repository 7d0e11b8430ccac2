import { randomUUID } from 'node:crypto'
import { type Client, must } from './client.ts'
import { sql } from './database.ts'
import { shop } from './shop.ts'
import { CARDS, simulatorAt } from './simulator.ts'

/** The payment simulator of the shop under test. */
export function payments() {
  return simulatorAt(shop().paymentsUrl)
}

/** A valid body for create-checkout: a Premium song with a story of its own. */
export function orderRequest({ orderDetails = {}, ...changes }: Record<string, any> = {}) {
  return {
    package: 'premium',
    addOns: [],
    ...changes,
    orderDetails: {
      occasion: 'birthday',
      genre: 'pop',
      recipientName: 'Mum',
      story: `She taught me to swim in the lake behind the house. ${randomUUID()}`,
      ...orderDetails,
    },
  }
}

/** A pending order: `{ url, orderId, sessionId }`. */
export function startCheckout(customer: Client, changes = {}) {
  return must(customer.post('/api/create-checkout', orderRequest(changes)))
}

/** Orders and pays. Gives the order as its customer reads it, with its `sessionId`. */
export async function paidOrder(customer: Client, changes = {}, card = CARDS.pays) {
  const { orderId, sessionId } = await startCheckout(customer, changes)
  await payments().pay(sessionId, card)
  const { success, error } = await must(
    customer.post('/api/verify-payment-and-create-order', { sessionId }),
  )
  if (!success) throw new Error(`The order was not paid: ${error}`)
  return { ...(await readOrder(customer, orderId)), sessionId }
}

export function readOrder(reader: Client, id: string) {
  return must(reader.get(`/api/orders/${id}?depth=0`))
}

/** How many mails of this kind the order has caused. The outbox knows before any is sent. */
export async function mailsAbout(orderId: string, kind: string) {
  return (await sql('select 1 from mails where order_id = $1 and kind = $2', [orderId, kind]))
    .length
}
