import { must } from '../support/client.ts'
import { sql } from '../support/database.ts'
import { payments, startCheckout } from '../support/orders.ts'
import { newCustomer, type Person } from '../support/people.ts'
import { waitFor } from '../support/wait-for.ts'
import { atLeast, type Note } from './figures.ts'

const CLIENTS = 16
const WARM_UP_EACH = 5
const ORDERS_EACH = 20
const GENRES = ['pop', 'folk', 'country', 'acoustic']

/** Checkout, the card and the success page. The webhook races the last, as it does with Stripe. */
async function buy(customer: Person, stripe: ReturnType<typeof payments>, genre: string) {
  const { orderId, sessionId } = await startCheckout(customer, { orderDetails: { genre } })
  await (await stripe.pay(sessionId)).arrayBuffer()
  const response = await must(customer.post('/api/verify-payment-and-create-order', { sessionId }))
  if (!response.success) throw new Error(`An order was not paid: ${response.error}`)
  return orderId as string
}

/** Timed until the last order is paid. The mail that is left then goes out untimed. */
async function rush(ordersEach: number) {
  const stripe = payments()
  const customers = await Promise.all(Array.from({ length: CLIENTS }, () => newCustomer()))
  const ids: string[] = []
  const start = performance.now()
  await Promise.all(
    customers.map(async (customer) => {
      for (let index = 0; index < ordersEach; index++) {
        ids.push(await buy(customer, stripe, GENRES[index % GENRES.length]))
      }
    }),
  )
  const seconds = (performance.now() - start) / 1000
  const noneQueued = async () =>
    (await sql(`select 1 from mails where status = 'queued' limit 1`)).length === 0
  await waitFor('the mail to go out', noneQueued, 300_000)
  return { ids, seconds }
}

export async function measureOrders(note: Note) {
  await rush(WARM_UP_EACH)
  const { ids, seconds } = await rush(ORDERS_EACH)
  note(
    { name: 'Checkout to paid', unit: 'orders a second', digits: 1, ...atLeast(25) },
    ids.length / seconds,
  )

  const [{ whole }] = await sql(
    `select count(*)::int as whole from orders where id = any($1) and status = 'paid' and amount_paid = total_price
      and (select count(*) from mails where order_id = orders.id and kind = 'receipt' and status = 'sent') = 1`,
    [ids],
  )
  const lost = CLIENTS * ORDERS_EACH - whole
  if (lost > 0) throw new Error(`${lost} orders are not paid in full with one receipt`)
}
