import { expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { share } from '../../support/gifts.ts'
import { tokenIn, waitForMail } from '../../support/inbox.ts'
import { logInByCode, mailedCode } from '../../support/mailed-code.ts'
import { aDeliveredOrder } from '../../support/order-states.ts'
import { newEmail, visitor } from '../../support/people.ts'

test('no part of a nameless buyer’s address reaches artist or recipient, even after it has changed', async () => {
  const customer = await logInByCode()
  const order = await aDeliveredOrder({ customer })
  const path = `/api/orders/${order.id}`
  await must(customer.post(`${path}/messages`, { text: 'Thank you' }))
  const { messages } = await must(customer.get(`${path}/messages`))
  expect(messages.at(-1).authorName).toBe('The customer')
  expect((await must(customer.get(`${path}/certificate`))).customerName).toBeNull()

  const [email, rose] = [newEmail(), newEmail()]
  const code = await mailedCode(customer.email, customer)
  await must(customer.post('/api/users/change-email', { email, code }))
  const token = tokenIn(await waitForMail(email))
  await must(visitor().post('/api/users/confirm-email', { token }))
  await share(order)
  await must(customer.post(`${path}/share/mail`, { name: 'Rose', email: rose }))
  const mail = await waitForMail(rose)
  expect(mail.subject).toBe('Someone has sent you a song')
  expect(mail.text).not.toContain(customer.email.split('@')[0])
})
