import { sql } from './database.ts'
import { orderRequest } from './orders.ts'
import { newCustomer, type Person } from './people.ts'

/** Gives a customer a past dispute, as Stripe's webhook would. Two make a checkout critical. */
export function addDispute(customer: Person) {
  return sql(
    `insert into fraud_signals (key, type, user_id, order_id)
     values (gen_random_uuid(), 'dispute', $1, gen_random_uuid())`,
    [customer.id],
  )
}

/** A new customer whose checkout has just been blocked. */
export async function blockedCheckout(recipientName = 'Mum') {
  const customer = await newCustomer()
  await Promise.all([addDispute(customer), addDispute(customer)])
  const response = await customer.post(
    '/api/create-checkout',
    orderRequest({ orderDetails: { recipientName } }),
  )
  if (response.body.errors?.[0].code !== 'held_for_review')
    throw new Error(`Not blocked: ${response.bytes}`)
  const [order] = await sql('select id, number from orders where user_id = $1', [customer.id])
  return { customer, order }
}
