import type { Locator } from 'playwright/test'
import { sidewaysScroll, violations } from '../support/accessibility.ts'
import { expect, test } from '../support/browser.ts'
import { expectStep, openBuilder, press, STORY } from '../support/builder.ts'
import { catalogue } from '../support/catalogue.ts'
import { must } from '../support/client.ts'
import { genreWith } from '../support/diaries.ts'
import { codeMailedBy, enterByCode, logInByCode } from '../support/mailed-code.ts'
import { aPaidOrder, aPendingOrder } from '../support/order-states.ts'
import { sql } from '../support/database.ts'
import { admin, logIn, newCustomer, newEmail } from '../support/people.ts'
import { inDays } from '../support/promises.ts'
import { CARDS } from '../support/simulator.ts'
import { enrolledStaff, unspentCode } from '../support/staff.ts'

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }
const MAIL_APP_TAPS = 3

// A button, link or tile is one tap, and so is a field that lacks the focus. Typing and scrolling
// are free. With Continue after every answer and a password, the same way counts 25.
test('on a phone it is at most 18 taps from the home page to paid', async ({ otherBrowser }) => {
  const page = await otherBrowser(undefined, PHONE)
  const email = newEmail()
  let taps = 0
  async function tap(control: Locator) {
    taps++
    await control.tap()
  }
  const button = (name: string | RegExp) => tap(page.getByRole('button', { name, exact: true }))
  async function type(label: string, text: string) {
    const field = page.getByLabel(label, { exact: true })
    if (!(await field.evaluate((input) => input === document.activeElement))) await tap(field)
    await page.keyboard.insertText(text)
  }

  await page.goto('/')
  await tap(page.getByRole('main').getByRole('link', { name: 'Create Your Song' }).first())
  await expect(page.locator('.step-bar')).toContainText('Ready by')
  await expect(page.getByText('Tap one to go on.')).toBeVisible()
  await tap(page.getByRole('radio', { name: 'Birthday' }))
  await tap(page.getByRole('radio', { name: 'Pop', exact: true }))
  await expect(page.getByRole('radiogroup', { name: 'Artist' })).toBeVisible()
  await button('Continue')
  await type('Recipient name', 'Mum')
  await type('Your story', STORY)
  await button('Continue')
  await expect(page.getByRole('radio', { name: /Premium Song/ })).toBeChecked()
  await button('Continue')
  await expect(page.locator('.step-bar')).toContainText('Ready by')
  await button('Complete Order')
  await expect(page.getByText('Please login to complete your order')).toBeVisible()
  await expect(page.getByRole('heading', { name: 'One more step' })).toBeVisible()
  await type('Email', email)
  const code = await codeMailedBy(email, () => button('Email Me a Code'))
  taps += MAIL_APP_TAPS
  await type('6-digit code', code)
  await type('Card number', CARDS.pays)
  await type('Expiry', '12/49')
  await type('CVC', '123')
  await type('Postal code', '10001')
  await button(/^Pay \D+\d/)
  await expect(page.getByRole('heading', { name: 'Payment Successful' })).toBeVisible()
  expect(taps).toBeLessThanOrEqual(18)

  await expect(page.getByRole('link', { name: 'Make the gift page' })).toBeVisible()
  await page.getByRole('link', { name: 'Print a card to give' }).tap()
  await press(page, 'Create the Link and the Card')
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible()
})

test('a mistyped domain is mended, and the code’s screen outlasts a reload and a wrong code', async ({
  page,
  allow,
}) => {
  allow(401)
  const email = newEmail().replace('example.com', 'gmail.com')
  await page.setViewportSize({ width: 320, height: 640 })
  await page.goto('/auth')
  await page.getByLabel('Email', { exact: true }).fill(email.replace('gmail', 'gmial'))
  await press(page, `Did you mean ${email}?`)
  await press(page, 'Email me a code')
  const code = await codeMailedBy(email, () => press(page, 'Email Me a Code'))
  const field = page.getByLabel('6-digit code')
  await expect(field).toBeFocused()
  await press(page, 'Send a new code')
  await expect(page.getByText('A new code is on its way.')).toBeVisible()
  await expect(field).toBeFocused()
  await page.reload()
  await expect(field).toHaveAttribute('autocomplete', 'one-time-code')
  await field.fill(code === '000000' ? '111111' : '000000')
  await expect(page.getByText('You have 4 tries left.')).toBeVisible()
  expect(await violations(page)).toEqual([])
  expect(await sidewaysScroll(page)).toBe(0)
  await field.fill(`${code.slice(0, 3)} ${code.slice(3)}`)
  await expect(page.getByRole('link', { name: 'Add your name' })).toBeVisible()
})

test('the builder stops and says so if price and date changed while the code was fetched', async ({
  page,
  afterwards,
}) => {
  const { genre, artists, close } = await genreWith({})
  const [{ artistId, name, set }] = artists
  afterwards(close)
  await openBuilder(page, `/create?occasion=birthday&artist=${artistId}#style`)
  await page.locator(`input[value="${genre}"]`).check()
  await press(page, 'Continue')
  await page.getByRole('radio', { name }).check()
  await press(page, 'Continue')
  await page.getByLabel('Recipient name').fill('Mum')
  await page.getByLabel('Your story').fill(STORY)
  await press(page, 'Continue')
  await expectStep(page, 'Package')
  await press(page, 'Continue')
  await expect(page.getByRole('heading', { name: 'What you can count on' })).toBeVisible()
  await expect(page.locator('.step-bar')).toContainText('Ready by')
  await press(page, 'Complete Order')
  await enterByCode(page, newEmail(), async () => {
    await must((await admin()).patch(`/api/artists/${artistId}/rates`, { surcharge: 1000 }))
    await set({ timeAway: [{ from: inDays(0), to: inDays(12) }] })
  })
  await expect(page.getByRole('alert')).toContainText(
    /Your total is now \$59\.99\. It was \$49\.99\..*will now be ready by/,
  )
  await press(page, 'Complete Order')
  await expect(page.getByRole('button', { name: 'Pay $59.99' })).toBeVisible()
  await page.goBack()
  await expectStep(page, 'Review')
})

test('someone without a password sets one, and then deletes the account by a code all the same', async ({
  page,
  logInAs,
}) => {
  const me = await logInByCode()
  const password = 'a first long password'
  await logInAs(me)
  await page.goto('/account')
  await expect(page.getByLabel('Full Name')).toHaveValue('')
  await page.getByLabel('Full Name').fill('Sam Reed')
  await press(page, 'Save Name')
  await expect(page.getByText('Your name is saved.')).toBeVisible()

  const moving = page.getByRole('region', { name: 'Email', exact: true })
  await moving.getByLabel('New Email').fill(newEmail())
  const spent = await codeMailedBy(me.email, () =>
    moving.getByRole('button', { name: 'Email Me a Code' }).click(),
  )
  await moving.getByLabel('6-digit code').fill(spent)
  await press(page, 'Change Email')
  await expect(moving.getByLabel('6-digit code')).toHaveValue('')

  const section = page.getByRole('region', { name: 'Password' })
  const code = await codeMailedBy(me.email, () =>
    section.getByRole('button', { name: 'Email Me a Code', exact: true }).click(),
  )
  await section.getByLabel('6-digit code').fill(code)
  await section.getByLabel('New Password').fill(password)
  await section.getByLabel('Confirm Password').fill(password)
  await press(page, 'Set Password')
  await expect(section.getByLabel('Current Password')).toBeVisible()
  await logIn({ email: me.email, password })

  await press(page, 'Delete My Account')
  const dialog = page.getByRole('dialog')
  const fresh = await codeMailedBy(me.email, () =>
    dialog.getByRole('button', { name: 'Email me a code instead' }).click(),
  )
  await dialog.getByLabel('6-digit code').fill(fresh)
  await press(page, 'Delete for Good')
  await expect(page.getByText('Your account has been deleted')).toBeVisible()
})

test('staff who come in by a code are asked for their password, and then their authenticator', async ({
  page,
  logInAs,
  afterwards,
}) => {
  const editor = await enrolledStaff('editor')
  await logInAs(await logInByCode(editor.email))
  await page.goto('/account')
  await page.getByLabel('Password', { exact: true }).fill(editor.password)
  await press(page, 'Login')
  await page.getByLabel('Verification code').fill(await unspentCode(editor))
  await press(page, 'Verify')
  await expect(page.getByRole('heading', { name: 'Two-step login' })).toBeVisible()
  afterwards(async () => must((await admin()).delete(`/api/users/${editor.id}`)))
})

test('the success page is gentle for a memorial, and names no time without a login', async ({
  page,
  logInAs,
}) => {
  const { sessionId, customer } = await aPaidOrder({ occasion: 'memorial' })
  await page.goto(`/payment-success?session_id=${sessionId}`)
  await expect(page.getByRole('link', { name: 'Invite family and friends' })).toBeVisible()
  await expect(page.getByRole('main')).not.toContainText('24 hours')
  await logInAs(customer)
  await page.reload()
  await expect(page.getByRole('heading', { name: 'Whenever you are ready' })).toBeVisible()
  await expect(page.getByRole('main')).not.toContainText(/gift|!/i)
})

test('an unpaid order’s card gives its date, its hold and the tax to come', async ({
  page,
  logInAs,
}) => {
  const customer = await newCustomer()
  const { id } = await aPendingOrder({ customer })
  await logInAs(customer)
  const json = { ...(await catalogue()), tax: 'added' }
  await page.route('**/api/catalogue', (route) => route.fulfill({ json }))
  const holdFor = (time: string) =>
    sql('update orders set held_until = now() + $2::interval where id = $1', [id, time])
  await holdFor('30 minutes')
  await page.goto('/dashboard')
  await expect(page.getByRole('article')).toContainText(
    /ready by .*We hold your place until \d.*tax for your address is added/,
  )
  await holdFor('-1 minute')
  await page.reload()
  await expect(page.getByRole('article')).toContainText('No place is held for you')
})
