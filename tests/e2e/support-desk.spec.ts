import { expect, test } from '../support/browser.ts'
import { must } from '../support/client.ts'
import { aContactMessage } from '../support/contact.ts'
import { aPaidOrder } from '../support/order-states.ts'
import { admin, support } from '../support/people.ts'

test('support answers a customer without losing a word, then finds and corrects their order', async ({
  page,
  logInAs,
  allow,
}) => {
  const order = await aPaidOrder()
  const { email } = order.customer
  const message = await aContactMessage({ email })
  await logInAs(await support())
  const words = page.getByRole('textbox', { name: /answer/ })
  const send = page.getByRole('button', { name: 'Send the answer' })

  await test.step('their words outlast a reload, and a colleague’s answer holds them back once', async () => {
    await page.goto(`/cms/collections/contact-messages/${message.id}`)
    await expect(page.getByText('This address was only typed')).toBeVisible()
    await words.fill('It comes on Friday.')
    await must((await admin()).post(`${message.path}/answers`, { text: 'We are looking.' }))
    await page.reload()
    await expect(words).toHaveValue('It comes on Friday.')
    allow(409)
    await send.click()
    await expect(page.getByText('Demo Admin (admin) has answered meanwhile')).toBeVisible()
    await send.click()
    const answer = page.getByRole('article').filter({ hasText: 'It comes on Friday.' })
    await expect(answer.getByText('Sent', { exact: true })).toBeVisible()
    await expect(words).toHaveValue('')
  })

  await test.step('a search leads to the customer, and on to the order', async () => {
    await page.getByRole('link', { name: 'All their orders and messages' }).click()
    await expect(page.getByText('It comes on Friday.')).toBeVisible()
    await page.goto(`/cms/customers?search=${email}`)
    await page.getByRole('link', { name: 'Test Customer' }).click()
    await page.getByRole('button', { name: 'Orders (1)' }).click()
    await expect(page.getByText('It comes on Friday.')).toBeHidden()
    await page.getByRole('list', { name: 'Newest first' }).getByRole('link').click()
    await page.getByRole('button', { name: 'Correct the brief' }).click()
    await page.getByLabel('Pronunciation').fill('ZO-ee')
    await page.getByRole('button', { name: 'Correct the brief' }).click()
    await expect(page.getByText('by Demo Support (support)')).toBeVisible()
  })

  await test.step('Manage Orders has no button that is for admins', async () => {
    await page.goto(`/admin/orders?search=${email}`)
    await page.getByRole('button', { name: 'View details' }).click()
    await expect(page.getByRole('button', { name: 'Send a message' })).toBeVisible()
    await expect(page.getByText('Export CSV')).toHaveCount(0)
    await expect(page.getByRole('button', { name: /Upload|Refund|Cancel/ })).toHaveCount(0)
  })
})
