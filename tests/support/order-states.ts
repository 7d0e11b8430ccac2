import { audioFile } from './audio-files.ts'
import { must } from './client.ts'
import { payments, readOrder, startCheckout } from './orders.ts'
import { admin, newCustomer } from './people.ts'

/** A new customer's order, unless `customer` is given. The brief's fields go at the top level. */
export async function aPendingOrder({
  customer,
  package: key = 'premium',
  addOns = [],
  ...orderDetails
}: any = {}) {
  customer ??= await newCustomer()
  const checkout = await startCheckout(customer, { package: key, addOns, orderDetails })
  return {
    ...checkout,
    id: checkout.orderId,
    customer,
    read: () => readOrder(customer, checkout.orderId),
  }
}

export async function aPaidOrder(choices = {}) {
  const order = await aPendingOrder(choices)
  const { sessionId, customer } = order
  await payments().pay(sessionId)
  await must(customer.post('/api/verify-payment-and-create-order', { sessionId }))
  return order
}

export async function aDeliveredOrder({
  file = audioFile('mp3'),
  title,
  lyrics,
  ...choices
}: any = {}) {
  const order = await aPaidOrder(choices)
  const { doc } = await must(
    (await admin()).upload('/api/songs', file, { order: order.id, title, lyrics }),
  )
  return { ...order, file, songId: doc.id }
}
