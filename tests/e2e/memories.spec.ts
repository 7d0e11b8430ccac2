import { expectUsable } from '../support/accessibility.ts'
import { collectMemories } from '../support/brief.ts'
import { expect, test } from '../support/browser.ts'
import { press } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { linkIn, waitForMail } from '../support/inbox.ts'
import { aPaidOrder } from '../support/order-states.ts'
import { visitor } from '../support/people.ts'

test.use({ viewport: { width: 390, height: 800 } })

async function anOrderWithMemories() {
  const order = await aPaidOrder()
  const path = `/api/orders/${order.id}/memories`
  const { url } = await must(order.customer.post(`${path}/link`, { open: true }))
  for (const author of ['Ida', 'May'])
    await must(visitor().post(`/api${new URL(url).pathname}`, { author, text: `By ${author}` }))
  return { ...order, path, book: () => must(order.customer.get(path)) }
}

test('the customer sees the name that relatives get, and changes it', async ({
  page,
  logInAs,
  otherBrowser,
}) => {
  const { id, customer } = await aPaidOrder({ occasion: 'memorial', recipientName: 'Uncle Bob' })
  await logInAs(customer)
  await page.goto(`/dashboard?order=${id}&part=memories`)
  const relative = await otherBrowser()
  await relative.goto(await collectMemories(page))
  await expect(relative.getByRole('heading', { level: 1 })).toHaveText('Remembering Uncle Bob')

  await expect(page.getByLabel('Name that they see')).toHaveValue('Uncle Bob')
  await page.getByLabel('Name that they see').fill('عبد الله')
  await press(page, 'Save Name')
  await expect(page.getByText('The name is saved.')).toBeVisible()
  await relative.reload()
  await expect(relative.getByRole('heading', { level: 1 })).toHaveText('Remembering عبد الله')
})

test('"Read the memories" opens at the memories', async ({ page, logInAs }) => {
  const { customer } = await anOrderWithMemories()
  await logInAs(customer)
  await page.goto(linkIn(await waitForMail(customer.email, 'A memory has arrived'), '/dashboard'))
  await expect(page.getByText('By Ida')).toBeInViewport()
})

test('a double tap deletes no memory and closes no link', async ({ page, logInAs }) => {
  const { id, customer, book } = await anOrderWithMemories()
  await logInAs(customer)
  await page.goto(`/dashboard?order=${id}&part=memories`)
  await page.getByRole('button', { name: 'Stop Collecting' }).dblclick()
  await press(page, 'Keep Collecting')
  await page.getByRole('button', { name: 'Delete' }).first().dblclick()
  await expect(page.getByRole('alert')).toHaveText('This memory will be gone for good.')
  await expectUsable(page)
  expect(await book()).toMatchObject({ url: expect.any(String), memories: [{}, {}] })

  await press(page, 'Delete the Memory')
  await expect(page.getByText('By Ida')).toBeHidden()
  expect((await book()).memories).toMatchObject([{ author: 'May' }])
})

test('a page opened earlier withdraws no memory that was chosen since', async ({
  page,
  logInAs,
}) => {
  const { id, customer, path, book } = await anOrderWithMemories()
  const chosen = async () => (await book()).memories.map((memory) => memory.chosen)
  const [ida] = (await book()).memories
  const tick = (author: string) => page.getByRole('checkbox', { name: `memory from ${author}` })
  await logInAs(customer)
  await page.goto(`/dashboard?order=${id}&part=memories`)
  await tick('May').check()
  await must(customer.post(`${path}/choose`, { ids: [ida.id] }))
  await press(page, 'Save My Choice')
  await expect(page.getByText('May · shared with your artist')).toBeVisible()
  expect(await chosen()).toEqual([true, true])

  await must(customer.post(`${path}/choose`, { ids: [ida.id] }))
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await expect(tick('May')).not.toBeChecked()
})
