import { must } from './client.ts'
import { sql } from './database.ts'
import { payments } from './orders.ts'
import { admin } from './people.ts'
import { CARDS } from './simulator.ts'

/** An order's payments as admins read them, oldest first, without those made in error. */
export async function paymentsOf({ id }: { id: string }) {
  const query = `where[order][equals]=${id}&where[status][equals]=paid&sort=paidAt&depth=0&limit=100`
  return (await must((await admin()).get(`/api/checkouts?${query}`))).docs
}

/** Pays for `{ package?, addOns?, tip? }` on a paid order, and gives that payment. */
export async function payFurther(order, wanted: object, { card = CARDS.pays, ...form } = {}) {
  const { id, customer } = order
  const { sessionId } = await must(customer.post(`/api/orders/${id}/additions`, wanted))
  await payments().pay(sessionId, card, form)
  await must(customer.post('/api/verify-payment-and-create-order', { sessionId }))
  return (await paymentsOf(order)).find((payment) => payment.sessionId === sessionId)
}

/** The order's lines in the ledger, oldest first, each as `kind amount`. */
export async function ledgerOf({ id }: { id: string }) {
  const lines = await sql(
    'select kind, amount from earnings where order_id = $1 order by created_at, amount',
    [id],
  )
  return lines.map(({ kind, amount }) => `${kind} ${amount}`)
}

/** The order's row of the orders export, by heading. */
export async function exportedRow(number: string) {
  const { bytes } = await (await admin()).get(`/api/orders/export?search=${number}`)
  const [names, values] = String(bytes)
    .trim()
    .split(/\r?\n/)
    .map((line) => JSON.parse(`[${line.replace(/,(?=,|$)/g, ',null')}]`))
  return Object.fromEntries(names.map((name, at) => [name, values[at]]))
}
