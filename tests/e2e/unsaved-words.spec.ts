import { anAcceptedOrder, artistWithLogin } from '../support/artists.ts'
import { expect, test } from '../support/browser.ts'
import { expectStep, press, writeStory } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { share } from '../support/gifts.ts'
import { waitForMail } from '../support/inbox.ts'
import { aDeliveredOrder, aPaidOrder } from '../support/order-states.ts'
import { admin, newCustomer, newEmail } from '../support/people.ts'
import { deliver } from '../support/promises.ts'
import { returnToTab } from '../support/tabs.ts'

const PHONE = { width: 390, height: 844 }

test('a message and a correction outlast Escape, Back and a reload, until they are sent or dropped', async ({
  page,
  logInAs,
}) => {
  const order = await aPaidOrder()
  await logInAs(order.customer)
  await page.goto('/dashboard')
  const message = page.getByLabel('Your message')
  const story = page.getByRole('textbox', { name: 'Your story' })
  await press(page, 'View Details')
  await message.fill('Is it on time?')
  await press(page, 'Correct the Brief')
  await story.fill('She sails.')
  await page.getByLabel('Must say').fill('the lake')

  for (const leave of [() => page.keyboard.press('Escape'), () => page.goBack()]) {
    await leave()
    await expect(page.getByRole('dialog')).toBeHidden()
    await expect(page).toHaveURL('/dashboard')
    await press(page, 'View Details')
    await expect(message).toHaveValue('Is it on time?')
  }
  await page.reload()
  await expect(story).toHaveValue('She sails.')
  await expect(page.getByLabel('Must say')).toHaveValue('the lake')
  await expect(page.getByText('It has not been sent yet')).toHaveCount(2)

  await press(page, 'Send Message')
  await expect(page.getByRole('log')).toContainText('Is it on time?')
  await expect(message).toHaveValue('')
  await press(page, 'Discard it')
  await page.reload()
  await expect(page.getByRole('button', { name: 'Correct the Brief' })).toBeVisible()
  await expect(message).toHaveValue('')
})

test('a revision request and a review outlast their dialogs, but not a logout', async ({
  page,
  logInAs,
}) => {
  await logInAs((await aDeliveredOrder()).customer)
  await page.goto('/dashboard')
  await press(page, 'Leave a Review')
  await page.getByLabel('4 stars').check()
  await page.getByLabel('Your review').fill('She cried.')
  await page.keyboard.press('Escape')
  await press(page, 'View Details')
  await press(page, 'Request a Revision')
  await page.getByLabel('What should change?').fill('A slower ending')
  await page.reload()
  await expect(page.getByLabel('What should change?')).toHaveValue('A slower ending')
  await press(page, 'Close')
  await press(page, 'Leave a Review')
  await expect(page.getByLabel('Your review')).toHaveValue('She cried.')
  await expect(page.getByLabel('4 stars')).toBeChecked()

  await page.goto('/account')
  await expect(page.getByText('Your unfinished songs stay in your account.')).toContainText(
    'clears anything else that you have typed here and not sent',
  )
  await press(page, 'Log Out Here')
  await expect(page).toHaveURL('/')
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/cried|slower/)
})

test("an artist's lyrics outlast a lost login, and no other account gets their words", async ({
  page,
  context,
  logInAs,
  allow,
}) => {
  allow(401)
  const artist = await artistWithLogin()
  const { id, customer } = await anAcceptedOrder(artist)
  const lyrics = page.getByLabel('Lyrics', { exact: true })
  await logInAs(artist)
  await page.goto(`/studio?order=${id}`)
  await page.getByLabel('Title').fill('Cold Water')
  await lyrics.fill('Cold water, warm hands')
  await page.getByLabel('Your message').fill('Which lake?')

  await context.clearCookies()
  await returnToTab(page)
  await expect(page).toHaveURL(/\/auth/)
  await page.goto('/faq')
  await logInAs(customer)
  await page.goto(`/dashboard?order=${id}`)
  await expect(page.getByLabel('Your message')).toHaveValue('')

  await logInAs(artist)
  await page.goto(`/studio?order=${id}`)
  await expect(lyrics).toHaveValue('Cold water, warm hands')
  await expect(page.getByLabel('Title')).toHaveValue('Cold Water')
  await expect(page.getByLabel('Your message')).toHaveValue('Which lake?')
})

test("an admin's half-written message is there on both of the order's screens", async ({
  page,
  logInAs,
}) => {
  const { id } = await aPaidOrder()
  const message = page.getByRole('textbox', { name: /^Message/ })
  await logInAs(await admin())
  await page.goto(`/admin/orders?order=${id}`)
  await press(page, 'Send a message')
  await message.fill('We are sorry')
  await page.keyboard.press('Escape')

  await page.goto(`/cms/collections/orders/${id}`)
  await press(page, 'Send a message')
  await expect(message).toHaveValue('We are sorry')
  await press(page, 'Never mind')
  await press(page, 'Send a message')
  await expect(message).toHaveValue('')
})

test("a relative's memory and a recipient's thank-you outlast a reload", async ({ page }) => {
  const order = await aPaidOrder()
  const { url } = await must(
    order.customer.post(`/api/orders/${order.id}/memories/link`, { open: true }),
  )
  await page.goto(url)
  await page.getByLabel('Your memory').fill('She rowed us all across')
  await page.reload()
  await expect(page.getByLabel('Your memory')).toHaveValue('She rowed us all across')

  await deliver(order.id)
  await page.goto(await share(order))
  await press(page, 'Unwrap')
  await page.getByLabel('Your thank-you').fill('I cried')
  await page.reload()
  await expect(page.getByLabel('Your thank-you')).toHaveValue('I cried')
})

test('Back closes a dialog, and leaves the page in one press once none is open', async ({
  page,
}) => {
  await page.setViewportSize(PHONE)
  const dialog = page.getByRole('dialog')
  await page.goto('/how-it-works')
  await page.goto('/faq')
  await press(page, 'Open menu')
  await page.goBack()
  await expect(dialog).toBeHidden()
  await expect(page).toHaveURL('/faq')

  const openContact = () => page.getByRole('contentinfo').getByText('Contact Us').first().click()
  await openContact()
  await page.getByLabel('Message').fill('Do you sing in Welsh?')
  await page.goBack()
  await expect(dialog).toBeHidden()
  await page.reload()
  await openContact()
  await expect(page.getByLabel('Message')).toHaveValue('Do you sing in Welsh?')
  await page.keyboard.press('Escape')
  await press(page, 'Open menu')
  await press(page, 'Close menu')

  await page.evaluate(() => history.back())
  await expect(page).toHaveURL('/how-it-works')
})

test("Back closes the builder's dialog and stays on the step", async ({ page }) => {
  await writeStory(page)
  await press(page, 'Continue')
  await page.getByRole('button', { name: 'Start over' }).click()
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.goBack()
  await expect(page.getByRole('dialog')).toBeHidden()
  await expectStep(page, 'Package')

  await page.getByRole('button', { name: 'Start over' }).click()
  await page.keyboard.press('Escape')
  await press(page, 'Back')
  await expectStep(page, 'Story')
})

test('a new password says that it has cancelled a change of e-mail', async ({ page, logInAs }) => {
  const [person, email] = [await newCustomer(), newEmail()]
  const password = page.getByLabel('Current Password', { exact: true })
  await logInAs(person)
  await page.goto('/account')
  await page.getByLabel('New Email').fill(email)
  await password.first().fill(person.password)
  await press(page, 'Change Email')
  await expect(page.getByText('Open the link that we sent')).toBeVisible()

  await expect(password.first()).toHaveValue('')

  await password.last().fill(person.password)
  await page.getByLabel('New Password', { exact: true }).fill('another long password')
  await page.getByLabel('Confirm Password', { exact: true }).fill('another long password')
  await press(page, 'Change Password')
  await expect(page.getByText(`cancelled the change of your email to ${email}`)).toBeVisible()
  await expect(page.getByText('Open the link that we sent')).toBeHidden()
  await waitForMail(person.email, 'Your password was changed', { containing: email })
})
