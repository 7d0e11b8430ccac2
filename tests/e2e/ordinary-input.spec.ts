import { randomUUID } from 'node:crypto'
import { renderMail } from '../../cms/features/platform/mail/render-mail.ts'
import { unfoldWishes } from '../support/brief.ts'
import { expect, test } from '../support/browser.ts'
import { expectStep, press, writeStory } from '../support/builder.ts'
import { newShop } from '../support/built-site.ts'
import { must } from '../support/client.ts'
import { share } from '../support/gifts.ts'
import { linkIn, waitForMail } from '../support/inbox.ts'
import { aDeliveredOrder } from '../support/order-states.ts'
import { admin, newCustomer, newEmail } from '../support/people.ts'
import { recordingFrom } from '../support/recordings.ts'

test('a gift link opens with the end of a sentence stuck to it', async ({ page }) => {
  const link = await share(await aDeliveredOrder({ title: 'The Lake' }))
  await page.goto(`${link.replace('/song/', '/Song/')}).`)
  await expect(page.getByRole('button', { name: 'Unwrap' })).toBeVisible()
  await expect(page).toHaveTitle('The Lake')
  await expect(page).toHaveURL(link)
})

test('"Wrong address?" keeps the name, and the mailed link survives a full stop', async ({
  page,
}) => {
  const email = newEmail('tom&ann')
  async function signUp(address: string) {
    await page.getByLabel('Email', { exact: true }).fill(address)
    await page.getByLabel('Password', { exact: true }).fill('a long walk by the lake')
    await press(page, 'Sign Up')
  }
  await page.goto('/auth?mode=signup')
  await page.getByLabel('Full Name').fill('Ann Müller')
  await signUp(`${randomUUID()}@müller.example`)
  await expect(page.getByText('We sent a link to')).toContainText('@müller.example')
  await press(page, 'Wrong address?')
  await expect(page.getByLabel('Full Name')).toHaveValue('Ann Müller')
  await signUp(`\u202A${email}\u202C`)

  await page.goto(`${linkIn(await waitForMail(email), 'token=')}.`)
  await expect(page).toHaveURL('/dashboard')
})

test('an address with an accent in its domain is shown as it was written', async ({
  page,
  logInAs,
}) => {
  const [mailbox, other] = [randomUUID(), `${randomUUID()}@müller.example`]
  const customer = await newCustomer({ email: `${mailbox}@xn--mller-kva.example` })
  const order = await aDeliveredOrder({ customer })
  const email = `${mailbox}@müller.example`
  await logInAs(customer)
  await page.goto(`/receipt?order=${order.id}`)
  await expect(page.getByRole('article')).toContainText(email)

  await page.goto('/account')
  await expect(page.getByText(`Receipts and songs go to ${email}.`)).toBeVisible()
  await page.getByLabel('New Email').fill(other)
  await page.getByLabel('Current Password', { exact: true }).first().fill(customer.password)
  await press(page, 'Change Email')
  await expect(page.getByText(`we sent to ${other}`)).toBeVisible()

  await share(order)
  await must(customer.post(`/api/orders/${order.id}/share/mail`, { name: 'Rose', email: other }))
  await page.goto(`/dashboard?order=${order.id}&part=gift`)
  await expect(page.getByRole('dialog')).toContainText(`Rose (${other})`)
})

test('a recording that is too short says so by its button, with no toast over the words', async ({
  page,
  allow,
}) => {
  allow(400)
  await writeStory(page)
  await unfoldWishes(page)
  await page.getByText('Say it twice').scrollIntoViewIfNeeded()
  const choose = () => page.getByLabel('Choose a file').setInputFiles(recordingFrom('Chrome', 0.1))
  const toast = page.getByText('The recording was not saved.')
  await choose()
  await expect(page.getByText('too short to hear a name')).toBeVisible()
  expect(await toast.count()).toBe(0)

  const held = Promise.withResolvers<void>()
  await page.route('**/api/name-recordings', (route) => held.promise.then(() => route.continue()))
  await choose()
  await press(page, 'Back')
  await expectStep(page, 'Artist')
  held.resolve()
  await expect(toast).toBeVisible()
})

test('a recording that is stopped at once is called too short', async ({ page }) => {
  await writeStory(page)
  await unfoldWishes(page)
  await page.clock.setFixedTime(Date.now())
  await press(page, 'Record the Name')
  await press(page, 'Stop Recording')
  await expect(page.getByText('too short to hear a name')).toBeVisible()
})

test('"Back to Artists" returns to the filter that was chosen', async ({ page }) => {
  await page.goto('/artists?genre=pop')
  await expect(page.getByRole('main').getByRole('status')).toHaveText(/\d+ artist/)
  await page.getByRole('link', { name: 'View Profile' }).first().click()
  await page.waitForURL(/\/artists\/[\da-f-]+$/)
  await page.getByRole('link', { name: 'Back to Artists' }).click()
  await expect(page).toHaveURL('/artists?genre=pop')
})

test('the CMS finds "José Núñez" by "nunez jose"', async ({ page, logInAs, afterwards }) => {
  const { email } = await newCustomer({ fullName: 'José Núñez' })
  await logInAs(await admin())
  await page.goto(`/cms/collections/users?search=nunez jose ${email}`)
  await expect(page.getByRole('link', { name: email })).toBeVisible()
  // The CMS remembers a list's search, and other tests share this login.
  afterwards(async () => (await admin()).delete('/api/payload-preferences/collection-users'))
})

test('a mail lays out each line of a message in its own direction', async ({ page }) => {
  const [arabic, english] = ['شكرا جزيلا!', 'Thank you!']
  const heading = 'نور 2 times thanks you'
  const content = { heading, paragraphs: [], quote: `${arabic}\n\n${english}` }
  const { brand, look, shopUrl } = newShop()
  const { html, text } = await renderMail(content, { ...brand, ...look }, shopUrl)
  await page.setContent(html)
  const sideOf = (words: string) =>
    page.getByText(words).evaluate((line) => {
      const range = new Range()
      range.selectNodeContents(line)
      const isLeft = range.getBoundingClientRect().left < innerWidth / 2
      return `${getComputedStyle(line).direction} ${isLeft ? 'left' : 'right'}`
    })

  expect([await sideOf(arabic), await sideOf(english)]).toEqual(['rtl right', 'ltr left'])
  expect(await sideOf('thanks you')).toBe('ltr left')
  await expect(page.locator('h1 [dir=rtl]')).toHaveText('نور')
  expect(text).toContain(`\u200E${heading}`)
})

test("a tap counts when the builder's script has come and React's has not", async ({ page }) => {
  const held = Promise.withResolvers<void>()
  await page.route('**/hydrate.*.js', (route) => held.promise.then(() => route.continue()))
  await page.goto('/create', { waitUntil: 'domcontentloaded' })
  await page.evaluate(
    "import(document.querySelector('astro-island').getAttribute('component-url')).then(() => null)",
  )
  await page.getByRole('radio', { name: 'Birthday' }).check()
  held.resolve()
  await expect(page.locator('.step-bar')).toContainText('Ready by')
  await expect(page.getByRole('radio', { name: 'Birthday' })).toBeChecked()
})
